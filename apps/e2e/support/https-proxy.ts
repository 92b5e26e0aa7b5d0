import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import which from "which";
import { output } from "./tools.ts";

export const missingOpenssl = which.sync("openssl", { nothrow: true })
  ? undefined
  : "the https tests need openssl to make a certificate (apt-get install openssl)";

/** A reverse proxy on loopback that ends TLS with a self-signed certificate. Like nginx, it rewrites Host and answers 502. */
export async function httpsProxy(folder, upstreamPort) {
  const selfSigned = "req -x509 -newkey rsa:2048 -nodes -subj /CN=rocwatch.test -keyout key.pem -out cert.pem";
  await output(folder, ["openssl", ...selfSigned.split(" ")]);
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(folder, name)));
  const proxy = createServer({ key, cert }, (incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, host: `127.0.0.1:${upstreamPort}` };
    const upstream = request({ host: "127.0.0.1", port: upstreamPort, method, path, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    upstream.on("error", () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end()));
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    port: proxy.address().port,
    close: () => proxy.close().closeAllConnections(),
  };
}
