import { once } from "node:events";
import { createServer } from "node:http";
import avro from "avsc";

/** A stand-in for the read routes of Confluent's Schema Registry, answering as its REST reference says. */
export async function startRegistry(routes) {
  const registry = { down: false, requests: [], url: "", close: () => void server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    registry.requests.push([request.url, request.headers.authorization]);
    const path = request.url.split("?")[0];
    const found = routes[request.url] ?? { "/schemas/types": ["AVRO", "JSON", "PROTOBUF"], ...routes }[path];
    // An id that is no 32-bit integer matches no route, and gets the web framework's own 404.
    const isRoute = path.startsWith("/schemas/") && !(Number(path.split("/").at(-1)) >= 2 ** 31);
    const missing = { error_code: isRoute ? 40403 : path.startsWith("/subjects/") ? 40401 : 404, message: "not found" };
    const [status, body] = registry.down
      ? [500, { error_code: 50001, message: "store error" }]
      : found
        ? [200, found]
        : [404, missing];
    response.writeHead(status, { "content-type": "application/vnd.schemaregistry.v1+json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  registry.url = `http://127.0.0.1:${server.address().port}`;
  return registry;
}

export const framed = (id, body) => Buffer.concat([Buffer.from([0, 0, 0, 0, id]), Buffer.from(body)]);
export const toAvro = (schema, value) => avro.Type.forSchema(schema).toBuffer(value);
