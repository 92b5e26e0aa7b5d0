import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import { afterAll, expect, test } from "vitest";
import { openEventFiles } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "rocwatch-features-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content, options = {}, name = "in") {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  const [events, raw, warnings] = [[], [], []];
  const { files } = await openEventFiles([path], { ...options, warn: (message) => warnings.push(message) });
  for await (const rows of files[0].blocks) {
    for (const row of rows) {
      events.push(JSON.parse(JSON.stringify(files[0].read(row, { now: Date.now() }))));
      raw.push(JSON.stringify(row.rawCells?.() ?? row.cells));
    }
  }
  return { events, features: events.map((event) => event.reason ?? event.features), raw, warnings };
}

const parquet = (columns) =>
  Buffer.from(parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) }));

test.each([
  ["prefixed columns", "score,features.age,Features.town,other\n0.5,30,Bonn,x\n", {}],
  ["named columns", "score,AGE,town,other,features.more\n0.5,30,Bonn,x,1\n", { features: ["age", "town"] }],
  [
    "all other columns",
    ",Unnamed: 0,p,age,town,plan\n0,0,0.5,30,Bonn,pro\n",
    { features: ["*"], map: [["score", "p"]], segments: ["plan"] },
  ],
  ["an object", '{"score":0.5,"features":{"age":30,"town":"Bonn"}}', {}],
  ["part of an object", '{"score":0.5,"features":{"age":30,"town":"Bonn","more":1}}', { features: ["age", "town"] }],
  ["a nested object", '{"score":0.5,"in":{"x":{"age":30,"town":"Bonn"}}}', { map: [["features", "in.x"]] }],
  ["JSON in a CSV cell", 'score,features\n0.5,"{""age"":30,""town"":""Bonn""}"\n', {}],
  ["Parquet", parquet({ score: [0.5], age: [30], town: ["Bonn"] }), { features: ["*"] }],
  ["a file of ids", "id,age,town\na,30,Bonn\n", { features: ["*"] }],
  ["a file of dated labels", "id,label,labelTime,age,town\na,1,2026-01-01,30,Bonn\n", { features: ["*"] }],
  ["a training set", "age;town\n30,0;Bonn\n", { features: ["*"], mayStandAlone: true }],
])("features are read from %s", async (_, content, options) => {
  expect(await read(content, options)).toMatchObject({ warnings: [] });
  expect((await read(content, options)).features).toEqual([{ age: 30, town: "Bonn" }]);
});

test("NA is missing among numbers, and a category among words", async () => {
  const { features } = await read("score,age,region\n1,NA,NA\n1,30,EU\n1,,null\n1,old,US\n1,31,EU\n", {
    features: ["*"],
  });
  expect(features.map(Object.values)).toEqual([
    [null, "NA"],
    [30, "EU"],
    [null, null],
    ["old", "US"],
    [31, "EU"],
  ]);
});

test("a feature neither costs its row nor decides how scores are read", async () => {
  const ambiguous = await read('score,income\n1,"1,234"\n', { features: ["*"] });
  expect(ambiguous.features).toEqual([{ income: null }]);
  expect(ambiguous.warnings).toEqual([expect.stringMatching(/"income" count as missing.*--decimal/)]);
  const { events } = await read('features.debt,score\n"0,5",1\n"0,25",0.125\n');
  expect(events.map(({ score, features }) => [score, features.debt])).toEqual([
    [1, null],
    [0.125, null],
  ]);
});

test("doubtful columns are named", async () => {
  await expect(read("score,age\n1,2\n", { features: ["aeg"] })).rejects.toThrow('--features names the column "aeg"');
  await expect(read("age,town\n1,a\n", { features: ["*"] })).rejects.toThrow("nor an id with a label or features");
  expect((await read("score,weight\n1,70\n", { features: ["weight"] })).warnings[0]).toContain("--map weight=");
  expect((await read("score,a,a\n1,2,3\n", { features: ["*"] })).warnings[0]).toContain("only the first is read");
});

test("the cells from which an import derives ids hold no more than they did before features were read", async () => {
  const content = parquet({ score: [0.5], "features.age": [30], town: ["Bonn"] });
  const all = await read(content, { features: ["*"] }, "plan=pro/part-0");
  expect(all.features).toEqual([{ age: 30, town: "Bonn", plan: "pro" }]);
  expect(all.raw).toEqual(["[0.5,null,null]"]);
  const text = await read("score,age\n0.5,30\n", { features: ["plan"] }, "plan=pro/part-1");
  expect([text.features, text.raw]).toEqual([[{ plan: "pro" }], ['["0.5","30"]']]);
});

test("text among a feature's numbers is kept, with a warning", async () => {
  const { features, warnings } = await read("score,debt\n1,2\n1,(1.5)\n1,3\n", { features: ["*"] });
  expect([features[1], warnings]).toEqual([{ debt: "(1.5)" }, [expect.stringContaining('text such as "(1.5)"')]]);
});

test("a column is one feature in whatever case it is written, unless a row has both spellings", async () => {
  const lines = '{"score":1,"age":1}\n{"score":1,"AGE":2}\n{"score":1,"x":3,"X":4}\n';
  expect((await read(lines, { features: ["*"] })).features).toEqual([{ age: 1 }, { age: 2 }, { x: 3, X: 4 }]);
});
