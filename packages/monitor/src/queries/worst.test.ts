import { expect, test } from "vitest";
import { driver } from "../../test/driver.ts";
import { readWorst } from "./worst.ts";

test("rows outside a segment do not use up its search, and a search that stops early says so", async () => {
  const { send, reader } = await driver();
  const time = Date.UTC(2026, 0, 1);
  const event = (_, id) => ({
    id,
    time: time + id,
    value: 10,
    label: id === 7 ? 99 : 11,
    segments: { shop: id < 9 ? "popup" : "main" },
  });
  await send(Array.from({ length: 4100 }, event));
  const worst = (segment) => readWorst(reader, { model: "m", limit: 1, segment }, 2000);
  expect(await worst("shop:popup")).toMatchObject({
    complete: true,
    searched: 9,
    predictions: [{ id: "7" }],
    notes: [],
  });
  expect(await worst()).toMatchObject({ complete: false, notes: [{ code: "incomplete-search" }] });
});
