import { type ChangeNotice, HEARTBEAT_MS } from "@rocwatch/api";

/** A server that is frozen, or a network that drops packets, closes nothing. Only the missing heartbeats tell. */
const SILENT_AFTER_MS = 4 * HEARTBEAT_MS;
const RETRY_MS = 3000;

interface Listener {
  onOpen(): void;
  onChange(models: string[]): void;
  /** `refused` is an answer that is no stream, such as a 401 or a proxy's error page. */
  onLost(cause: "closed" | "refused" | "silent"): void;
}

/** Follows the server's change notices, and reconnects for as long as it takes. Returns a function that stops it. */
export function followStream({ onOpen, onChange, onLost }: Listener): () => void {
  let source: EventSource;
  let timer: number | undefined;

  function schedule(work: () => void, ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(work, ms);
  }

  function reconnect(cause: Parameters<typeof onLost>[0]): void {
    source.close();
    onLost(cause);
    schedule(connect, cause === "refused" ? RETRY_MS : RETRY_MS / 3);
  }

  function connect(): void {
    const expectMore = (): void => schedule(() => reconnect("silent"), SILENT_AFTER_MS);
    source = new EventSource("/api/v1/stream");
    expectMore();
    for (const type of ["open", "change", "heartbeat"]) source.addEventListener(type, expectMore);
    source.onopen = onOpen;
    source.onerror = () => reconnect(source.readyState === EventSource.CLOSED ? "refused" : "closed");
    source.addEventListener("change", ({ data }) => onChange((JSON.parse(data) as ChangeNotice).models));
  }

  connect();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}
