export { isLoopback } from "./access/origin.ts";
export { createServer, createWorkerServer } from "./server.ts";
