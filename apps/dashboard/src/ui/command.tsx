import { useApi } from "../data/api.ts";

export function Command({ children }: { children: string }) {
  return (
    <pre className="mt-2 mb-5 whitespace-pre-wrap wrap-anywhere rounded-md bg-raised p-3 font-mono text-xs leading-5">
      {children}
    </pre>
  );
}

/** The command that posts these example events to this server. They must hold no text of a user's. */
export function useCurl(events: object[]): string {
  const token = useApi("session", {}).data?.signedIn ? ' -H "authorization: Bearer $ROCWATCH_INGEST_TOKEN"' : "";
  const lines = events.map((event) => `\n  ${JSON.stringify(event).replace(/[:,]/g, "$& ")}`);
  return `curl ${location.origin}/api/v1/events${token} -H 'content-type: application/json' -d '[${lines.join(",")}]'`;
}
