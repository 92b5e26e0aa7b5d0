import Link from "next/link";
import { useApi } from "../data/api.ts";
import { Message, Panel, Pending } from "../ui/panel.tsx";

/** The model of this name, or what to show `instead`. The page's clock moves when its data does, so a paused page stands still. */
export function useModel(name: string) {
  const query = useApi("models", { model: name });
  const answer = query.data;
  const instead = (
    <Panel>
      {answer ? (
        <Message title={`No predictions have come for a model named “${name}”`}>
          <Link className="link" href="/">
            See all models
          </Link>
        </Message>
      ) : (
        <Pending queries={[query]} />
      )}
    </Panel>
  );
  return { model: answer?.models[0], now: query.dataUpdatedAt, instead };
}
