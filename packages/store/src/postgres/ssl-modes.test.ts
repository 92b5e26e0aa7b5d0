import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { query } from "@rocwatch/local-postgres";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { onPrivatePostgres } from "../../test/databases.ts";
import { connect } from "../store.ts";

/** Whether the connection is encrypted, or why there is none. */
async function outcome(address) {
  try {
    const { db } = await connect(address);
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
    await db.destroy();
    return rows[0].ssl ? "encrypted" : "plain";
  } catch (error) {
    return error.message;
  }
}

function selfSigned(name, user) {
  const folder = mkdtempSync(join(tmpdir(), "rocwatch-tls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db -addext subjectAltName=${name}`;
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  if (user) for (const path of [folder, key]) chownSync(path, user.uid, user.gid);
  return { key, cert };
}

onPrivatePostgres(({ server }) => {
  const tryAll = async (cases) => {
    for (const [options, want] of Object.entries(cases))
      expect(await outcome(`${server().url}?${options}`), options).toMatch(want);
  };
  async function serveWith({ key, cert }) {
    for (const [name, value] of Object.entries({ ssl: "on", ssl_key_file: key, ssl_cert_file: cert }))
      await query(server().url, `alter system set ${name} = '${value}'`);
    await query(server().url, "select pg_reload_conf()");
    await expect.poll(() => query(server().url, "show ssl_cert_file")).toEqual([{ ssl_cert_file: cert }]);
  }

  test("each sslmode means what it does in libpq", async () => {
    await tryAll({
      "": "plain",
      "sslmode=prefer": "plain",
      "sslmode=require": "does not support SSL",
      "sslmode=requir": "sslmode must be one of",
    });

    const [elsewhere, here] = ["DNS:localhost", "IP:127.0.0.1"].map((name) => selfSigned(name, server().user));
    await serveWith(elsewhere);
    await tryAll({
      "": "encrypted",
      "sslmode=disable": "plain",
      "sslmode=allow": "plain",
      "sslmode=prefer": "encrypted",
      "sslmode=require": "encrypted",
      [`sslmode=require&sslrootcert=${here.cert}`]: "self-signed",
      [`sslmode=verify-ca&sslrootcert=${elsewhere.cert}`]: "encrypted",
      [`sslmode=verify-full&sslrootcert=${elsewhere.cert}`]: "does not match",
      "sslmode=verify-full": "self-signed",
      "sslrootcert=system": "self-signed",
    });

    await serveWith(here);
    await tryAll({ [`sslmode=verify-full&sslrootcert=${here.cert}`]: "encrypted" });
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv("PGSSLMODE", "verify-full");
    await tryAll({ "": "self-signed" });
    vi.stubEnv("PGSSLROOTCERT", here.cert);
    await tryAll({ "": "encrypted" });
  });
});
