import { IngestPage } from "../../ingest/ingest-page.tsx";

export const metadata = { title: "Ingest · rocwatch" };

export default function Page() {
  return <IngestPage />;
}
