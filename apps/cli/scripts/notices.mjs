// The bundle copies its libraries, whose licences ask that their notices go with it. Reads `pnpm licenses list --json`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";

function notice({ name, versions, license, author, paths: [folder] }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return [`${name} ${versions.join(", ")} (${license})${author ? `, by ${author}` : ""}`, ...texts].join("\n\n");
}

const libraries = Object.values(await json(process.stdin))
  .flat()
  .filter(({ name }) => !name.startsWith("@types/"))
  .sort((a, b) => a.name.localeCompare(b.name, "en"));
const parts = ["The libraries and fonts that rocwatch holds, or is built with.", ...libraries.map(notice)];
console.log(parts.join(`\n\n${"-".repeat(80)}\n\n`));
