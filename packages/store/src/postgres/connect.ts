import { type Driver, Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Connection } from "../dialect.ts";
import type { Schema } from "../schema.ts";
import { dialect } from "./dialect.ts";
import { toStoreError } from "./errors.ts";
import { Session } from "./session.ts";
import { sslAttempts } from "./ssl-modes.ts";

const { INT8, NUMERIC } = pg.types.builtins;

function createPool(address: string): pg.Pool {
  const types = new pg.TypeOverrides();
  // Read these as numbers, as SQLite does. Kafka offsets, which may not fit, are cast to text by their queries.
  for (const type of [INT8, NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    connectionString: address,
    fallback_application_name: "rocwatch",
    types,
    max: 5,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
  });
  // Without a listener, a lost connection would end the process. The next query on it fails, and says why.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

function createDriver(pool: pg.Pool): Driver {
  return {
    init: async () => {},
    acquireConnection: async () =>
      new Session(await pool.connect().catch((error) => Promise.reject(toStoreError(error)))),
    beginTransaction: (session: Session, { accessMode }) => session.begin(accessMode !== "read only"),
    commitTransaction: (session: Session) => session.commit(),
    rollbackTransaction: (session: Session) => session.rollback(),
    releaseConnection: async (session: Session) => session.release(),
    destroy: () => pool.end(),
  };
}

async function connectTo(address: string): Promise<Connection> {
  const pool = createPool(address);
  const db = new Kysely<Schema>({
    dialect: Object.assign(new PostgresDialect({ pool }), { createDriver: () => createDriver(pool) }),
  });
  try {
    const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
    const encoding = rows[0]?.server_encoding;
    if (encoding !== "UTF8") throw new Error(`the database's encoding must be UTF8, got ${encoding}`);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { db, dialect };
}

/** As libpq does, `prefer` and `allow` retry with or without TLS when a server answers but refuses the first attempt. */
export async function connectPostgres(address: string): Promise<Connection> {
  const [first = address, second] = sslAttempts(address);
  return connectTo(first).catch((error) => {
    if (second === undefined || isUnreachable(error)) throw error;
    return connectTo(second).catch((again) => {
      // A server that insists on TLS, or on none, refuses one attempt for that reason. Report the other failure.
      const isWrongTlsMode = /no pg_hba.conf entry|pg_hba.conf rejects|does not support SSL/.test(again.message);
      throw isWrongTlsMode && !/does not support SSL/.test(error.message) ? error : again;
    });
  });
}

function isUnreachable({ cause, message }: Error): boolean {
  return /^(connect|getaddrinfo)$/.test(Object(cause).syscall) || /timeout/.test(message);
}
