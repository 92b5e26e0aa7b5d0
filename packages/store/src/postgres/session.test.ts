import { inspect } from "node:util";
import { query, startLink } from "@rocwatch/local-postgres";
import { expect, onTestFinished, test } from "vitest";
import { onPrivatePostgres } from "../../test/databases.ts";
import { isBusy, openStore } from "../index.ts";

async function opened(address) {
  const store = await openStore(address);
  onTestFinished(() => store.close());
  return store;
}

async function linked(address) {
  const link = await startLink(address);
  const store = await opened(link.url);
  onTestFinished(link.close);
  return { link, store };
}

onPrivatePostgres(({ scratch, server }) => {
  test("a store outlives a restart, and meanwhile says that it is unavailable", async () => {
    const address = await scratch();
    const store = await opened(address);
    await store.write(({ models }) => models.ensure(["a"]));
    await server().stop();
    await expect(store.read(({ models }) => models.all())).rejects.toMatchObject({ code: "unavailable" });
    const refused = await openStore(address.replace("@", ":secret@")).catch((error) => error);
    expect(refused.message).toMatch(/cannot open the store postgres:\/\/127.*ECONNREFUSED/);
    expect(inspect(refused, { depth: 9 })).not.toContain("secret");
    await server().start();
    expect(await store.read(({ models }) => models.all())).toHaveLength(1);
  });

  test("a connection that is lost during a commit is not taken for a failure", async () => {
    const { link, store } = await linked(await scratch());
    link.hold("commit\0").then(({ cut }) => cut());
    await expect(store.write(({ models }) => models.ensure(["a"]))).rejects.toMatchObject({ code: "uncertain" });
  });

  test("writers that freeze, between statements or within one, lose their locks", async () => {
    const address = await scratch();
    const other = await opened(address);
    const frozen = [];
    for (const [name, stopAt] of [
      ["a", "commit\0"],
      ["b", "half sent"],
    ]) {
      const { link, store } = await linked(address);
      const held = link.hold(stopAt);
      const writing = store.write(async ({ models, changes }) => {
        await models.lock([name], "exclusive");
        await changes.append(1, 1, "half sent", 0);
      });
      frozen.push({ outcome: writing.catch((error) => error.code), ...(await held) });
    }
    const take = () => other.write(({ models }) => models.lock(["a", "b"], "shared"));
    await expect(take()).rejects.toSatisfy(isBusy);
    await expect.poll(take, { timeout: 30_000 }).toBe(true);
    for (const { release } of frozen) release();
    expect(await Promise.all(frozen.map(({ outcome }) => outcome))).toEqual(["uncertain", "unavailable"]);
    expect(await other.read(({ changes }) => changes.backlog())).toBe(0);
  });

  test("a database that cannot hold every name is refused", async () => {
    await query(server().url, "create database latin template template0 encoding 'LATIN1'");
    await expect(openStore(server().url.replace(/\w+$/, "latin"))).rejects.toThrow(/must be UTF8, got LATIN1/);
  });
});
