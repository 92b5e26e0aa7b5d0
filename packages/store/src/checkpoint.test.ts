import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchLocation } from "../test/scratch.ts";
import { openStore } from "./store.ts";

test("once its connections are closed, a copy of the one file holds everything", async () => {
  const file = await scratchLocation("");
  const stores = [await openStore(file), await openStore(file)];
  for (const [i, store] of stores.entries()) {
    await store.write(({ models }) => models.ensure([`m${i}`]));
    await store.close();
  }
  copyFileSync(file, `${file}.copy`);
  const copy = await openStore(`${file}.copy`);
  expect(await copy.read(({ models }) => models.all()).finally(copy.close)).toHaveLength(2);
});
