import { expect, test } from "vitest";
import { openStore, storeName } from "./index.ts";

test.each([
  ["data/a@b?.db", "data/a@b?.db"],
  ["postgres://me:secret@db:5432/x?sslmode=require", "postgres://db:5432/x"],
  ["postgres://me:p@secret@db/x", "postgres://db/x"],
  ["postgres://db/x?password=secret", "postgres://db/x"],
  ["postgres://db/x?password=p@secret", "postgres://…"],
  ["postgres://me:secret?@db/x", "postgres://…"],
])("%s is named %s", (location, name) => expect(storeName(location)).toBe(name));

test.each([
  ["mysql://me:secret@db/x", /mysql:\/\/db\/x: expected the path of a SQLite file, or a postgres/],
  ["postgresql+psycopg2://me:secret@db/x", /expected the path/],
  ["postgres://secret:12/secret@db/x", /percent-encoded/],
  ["postgres://me:secret#secret@db/x", /percent-encoded/],
])("%s is refused without its password", async (location, message) => {
  const error = await openStore(location).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("secret");
});
