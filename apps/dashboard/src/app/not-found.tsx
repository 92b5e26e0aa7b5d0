import Link from "next/link";
import { Message, Panel } from "../ui/panel.tsx";

export default function NotFound() {
  return (
    <Panel>
      <Message title="There is no such page">
        <Link className="link" href="/">
          See all models
        </Link>
      </Message>
    </Panel>
  );
}
