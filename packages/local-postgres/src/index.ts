export { createDatabase, query } from "./databases.ts";
export { startLink } from "./link.ts";
export { missingForPostgres } from "./programs.ts";
export { startPostgres } from "./server.ts";
export { sharedPostgres } from "./shared.ts";
