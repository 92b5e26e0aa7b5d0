import { randomBytes } from "node:crypto";
import pg from "pg";

/** Runs SQL on a connection of its own. */
export async function query(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client({ connectionString: url }).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database on the server at `url`. Like most real ones, it does not sort text by its bytes. */
export async function createDatabase(url: string): Promise<{ url: string; drop(): Promise<unknown> }> {
  const name = `test_${randomBytes(8).toString("hex")}`;
  await query(url, `create database ${name} template template0 locale_provider icu icu_locale 'en-US'`);
  return {
    url: Object.assign(new URL(url), { pathname: name }).href,
    drop: () => query(url, `drop database ${name} with (force)`),
  };
}
