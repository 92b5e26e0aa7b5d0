export { isLoopback } from "./access/origin.ts";
export { createServer } from "./server.ts";
