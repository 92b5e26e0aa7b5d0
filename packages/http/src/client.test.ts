import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { missingForTls, mustSkip } from "@rocwatch/local-kafka";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { errorBody, httpClient, isLoopbackUrl, whyUnreachable } from "./index.ts";

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
});

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

const hello = (_, response) => response.end("hello");
const get = async (url, options = {}) => (await httpClient(options)(url)).text();

/** Forwards plain HTTP and tunnels the rest, for the user `ann` with the password `p@ss`. */
async function startProxy() {
  const seen = [];
  const isAllowed = ({ headers }) => headers["proxy-authorization"] === `Basic ${btoa("ann:p@ss")}`;
  const server = createServer((incoming, response) => {
    if (!isAllowed(incoming)) return response.writeHead(407).end();
    seen.push(`${incoming.method} ${incoming.url}`);
    incoming.pipe(request(incoming.url, (answer) => answer.pipe(response)));
  }).on("connect", (incoming, socket) => {
    if (!isAllowed(incoming)) return socket.end("HTTP/1.1 407 No\r\n\r\n");
    seen.push(`CONNECT ${incoming.url}`);
    const target = connect(incoming.url.split(":")[1], "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, target]) end.on("error", () => {});
    socket.pipe(target).pipe(socket);
  });
  const address = await listening(server);
  return { seen, address, url: `http://ann:p%40ss@${address}` };
}

test("HTTP_PROXY carries a request, unless NO_PROXY names its host", async () => {
  const [proxy, target] = [await startProxy(), await listening(createServer(hello))];
  vi.stubEnv("HTTP_PROXY", proxy.url);
  expect(await get(`http://${target}/a`)).toBe("hello");
  vi.stubEnv("NO_PROXY", ".internal, 127.0.0.1");
  expect(await get(`http://${target}/b`)).toBe("hello");
  expect(proxy.seen).toEqual([`GET http://${target}/a`]);
});

test("a direct client ignores HTTP_PROXY, and does not blame it for a failure", async () => {
  const [proxy, target] = [await startProxy(), await listening(createServer(hello))];
  const broken = await listening(createServer(({ socket }) => socket.destroy()));
  vi.stubEnv("HTTP_PROXY", proxy.url);
  const direct = { direct: true };
  expect(await get(`http://${target}/`, direct)).toBe("hello");
  expect(await get(`http://${broken}/`, direct).catch((error) => whyUnreachable(error, direct))).toBe("UND_ERR_SOCKET");
  expect(proxy.seen).toEqual([]);
});

test("loopback addresses are recognised however they are written", () => {
  const local = ["127.0.0.1:4750", "127.1", "LOCALHOST", "a.localhost", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0"];
  const remote = ["127.0.0.1.example.com", "localhost.example.com", "notlocalhost", "10.0.0.1", "[::2]"];
  expect([...local, ...remote].filter((host) => isLoopbackUrl(new URL(`http://${host}`)))).toEqual(local);
});

test.skipIf(mustSkip(missingForTls()))("a private authority is trusted directly and through HTTPS_PROXY", async () => {
  const flags = "-x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout -";
  const pem = execFileSync("openssl", ["req", ...flags.split(" ")], { encoding: "utf8", stdio: "pipe" });
  const [proxy, target] = [await startProxy(), await listening(createTlsServer({ key: pem, cert: pem }, hello))];
  const url = `https://${target}/`;
  expect(await get(url, { ca: pem })).toBe("hello");
  vi.stubEnv("HTTPS_PROXY", proxy.url);
  expect(await get(url, { ca: pem })).toBe("hello");
  expect(proxy.seen).toEqual([`CONNECT ${target}`]);
  expect(await get(url).catch(whyUnreachable)).toMatch(/SELF_SIGNED/);
  vi.stubEnv("HTTPS_PROXY", `http://${proxy.address}`);
  expect(await get(url).catch(whyUnreachable)).toBe("the proxy answered 407");
});

test("a proxy that refuses, or is mistyped, is named without its password", async () => {
  const [proxy, target] = [await startProxy(), await listening(createServer(hello))];
  vi.stubEnv("HTTP_PROXY", `http://ann:wrong@${proxy.address}`);
  expect(await get(`http://${target}/`).catch(whyUnreachable)).toMatch(/407/);
  vi.stubEnv("HTTP_PROXY", proxy.address);
  expect(await get(`http://${target}/`).catch(whyUnreachable)).toBe("ERR_INVALID_URL; check HTTP_PROXY and NO_PROXY");
});

test.each([
  ["a short reason", (_, response) => response.end("channel_is_archived\n"), "channel_is_archived"],
  ["the address", ({ url, headers }, response) => response.end(`no ${headers.host}${url}`), "no *********"],
  ["a token in it", (_, response) => response.end("bad token T0KEN-IN-PATH"), "bad token ***"],
  ["a secret", (_, response) => response.end(JSON.stringify({ key: 'se"cret' })), '{"key":"***"}'],
  ["control codes", (_, response) => response.end("a\u001b[2J\r\n\0b"), "a [2J b"],
  ["no end", (_, response) => response.write("ab ".repeat(2000)), `${"ab ".repeat(66)}a…`],
  ["a secret at the cut", (_, response) => response.end(`${" ".repeat(4090)}T0KEN-IN-PATH`), ""],
])("an error body with %s is one short line without secrets", async (_, answer, expected) => {
  const response = await httpClient()(`http://${await listening(createServer(answer))}/T0KEN-IN-PATH?key=1`);
  expect(await errorBody(response, ['se"cret'])).toBe(expected);
});
