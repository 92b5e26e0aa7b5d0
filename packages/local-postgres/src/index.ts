export { createDatabase, query } from "./databases.ts";
export { type Link, startLink } from "./link.ts";
export { missingForPostgres } from "./programs.ts";
export { type LocalPostgres, startPostgres } from "./server.ts";
