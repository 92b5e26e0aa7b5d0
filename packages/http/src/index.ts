export { httpClient, isLoopbackUrl, whyUnreachable } from "./client.ts";
export { errorBody } from "./error-body.ts";
