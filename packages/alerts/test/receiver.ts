import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Keeps what is posted to it. It gives these answers, each a status, headers and a body, and then 202. */
export async function receiver(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    requests.push({ raw, body: JSON.parse(raw), headers: request.headers, path: request.url });
    const [status, headers, body] = answers.shift() ?? [202];
    response.writeHead(status, headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, requests, url: `http://127.0.0.1:${server.address().port}/secret` };
}
