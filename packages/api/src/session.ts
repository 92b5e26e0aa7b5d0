import { z } from "zod";

export const signInRequest = z.strictObject({ token: z.string() });

/** `signedIn` is false on a server that has no tokens, where everyone is an admin. */
export const sessionResponse = z.object({ role: z.enum(["read", "admin"]), signedIn: z.boolean() });
