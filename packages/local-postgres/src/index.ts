export { createDatabase, query } from "./databases.ts";
export { startLink } from "./link.ts";
export { missingForPostgres } from "./programs.ts";
export { type LocalPostgres, startPostgres } from "./server.ts";
