import { unescape as decodeLeniently } from "node:querystring";
import { type RegistrySettings, readPem } from "@rocwatch/config";
import { errorBody, httpClient, whyUnreachable } from "@rocwatch/http";

const TIMEOUT_MS = 5000;
/** The registry does not have the resource, or finds its name invalid. A retry would not help. */
const FINAL_STATUSES = [404, 422];

/** The registry is unavailable. The record may be valid, so it has to be retried. */
export class RegistryError extends Error {
  override readonly name = "RegistryError";
  /** The status of the last response, if there was one. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

interface Server {
  /** Without a user name or password. */
  address: string;
  headers: Record<string, string>;
  secrets: string[];
}

function toServer(url: string, settings: RegistrySettings): Server {
  const parsed = new URL(url);
  const address = parsed.origin + parsed.pathname.replace(/\/$/, "");
  const { token, username = decodeLeniently(parsed.username), password = decodeLeniently(parsed.password) } = settings;
  if (token) return { address, headers: { authorization: `Bearer ${token}` }, secrets: [token] };
  if (!username) return { address, headers: {}, secrets: [] };
  const basic = Buffer.from(`${username}:${password}`).toString("base64");
  return { address, headers: { authorization: `Basic ${basic}` }, secrets: [basic, password] };
}

/** Reads from the REST API of a Schema Registry, at whichever of its addresses answers. */
export class RegistryClient {
  readonly address: string;
  readonly #request: ReturnType<typeof httpClient>;
  /** The one that answered last comes first. */
  #servers: Server[];

  constructor(settings: RegistrySettings) {
    this.#servers = settings.url.map((url) => toServer(url, settings));
    this.address = this.#servers.map(({ address }) => address).join(", ");
    this.#request = httpClient({ ca: readPem("kafka.schemaRegistry.ca", settings.ca) });
  }

  /**
   * Undefined when there is no such thing.
   * @throws RegistryError
   */
  async get<T>(route: string): Promise<T | undefined> {
    const failures: RegistryError[] = [];
    for (const server of this.#servers) {
      const answer = await this.#ask(server, route);
      if (answer instanceof RegistryError) {
        failures.push(answer);
        continue;
      }
      this.#servers = [server, ...this.#servers.filter((other) => other !== server)];
      return answer as T | undefined;
    }
    const status = failures.findLast((failure) => failure.status)?.status;
    throw new RegistryError(failures.map(({ message }) => message).join("; "), status);
  }

  async #ask({ address, headers, secrets }: Server, route: string): Promise<object | undefined | RegistryError> {
    const failure = (why: string, status?: number) =>
      new RegistryError(`the Schema Registry at ${address} ${why}`, status);
    try {
      const response = await this.#request(`${address}/${route}`, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (response.ok) return (await response.json()) ?? failure("answered with null");
      const { status } = response;
      const body = await errorBody(response, secrets);
      return FINAL_STATUSES.includes(status) ? undefined : failure(`answered ${status}${body && `: ${body}`}`, status);
    } catch (error) {
      return failure(
        error instanceof SyntaxError ? "answered, but not with JSON" : `cannot be reached: ${whyUnreachable(error)}`,
      );
    }
  }
}
