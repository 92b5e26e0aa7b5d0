import { createHmac, timingSafeEqual } from "node:crypto";
import { Signer } from "@fastify/cookie";
import { ROLES, type Role, type Tokens } from "@rocwatch/config";

const derive = (token: string, purpose: string): Buffer => createHmac("sha256", token).update(purpose).digest();

/**
 * What one token allows. A session is its expiry, signed with a key made from the token: it does not hold the token,
 * every server that has the token honours it, and replacing the token ends it.
 */
export class Key {
  /** Browsers share a host's cookies among its ports, so two servers there need names of their own. */
  readonly cookie: string;
  readonly #roles: Role[];
  readonly #digest: Buffer;
  readonly #signer: Signer;

  constructor(token: string, roles: Role[]) {
    this.cookie = `rocwatch-${derive(token, "cookie").toString("hex", 0, 4)}`;
    this.#roles = roles;
    this.#digest = derive(token, "digest");
    this.#signer = new Signer(derive(token, "session"));
  }

  allows(role: Role): boolean {
    return this.#roles.includes(role) || this.#roles.includes("admin");
  }

  is(token: string): boolean {
    return timingSafeEqual(derive(token, "digest"), this.#digest);
  }

  session(expiresAt: number): string {
    return this.#signer.sign(String(expiresAt));
  }

  honours(session: string | undefined, now: number): boolean {
    return session !== undefined && Number(this.#signer.unsign(session).value) > now;
  }
}

/** A token that is listed under two roles has both. */
export function keysOf(tokens: Tokens): Key[] {
  const all = new Set(ROLES.flatMap((role) => tokens[role] ?? []));
  const rolesOf = (token: string): Role[] => ROLES.filter((role) => tokens[role]?.includes(token));
  return [...all].map((token) => new Key(token, rolesOf(token)));
}
