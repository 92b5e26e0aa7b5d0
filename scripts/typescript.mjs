// With `node --import`, lets Node 20 load TypeScript files.
import { register } from "node:module";

register("./typescript-hooks.mjs", import.meta.url);
process.setSourceMapsEnabled(true);
