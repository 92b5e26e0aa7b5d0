// Kinds of value that several settings share.
import { readDuration } from "@rocwatch/events";
import { z } from "zod";

export const text = z.string().min(1);

/** In milliseconds once it is read. */
export const duration = z
  .string("expected a duration, such as 45d")
  .describe("Such as 90s, 10m, 2h or 45d")
  .transform((written, context) => {
    const ms = readDuration(written);
    if (ms === undefined)
      context.addIssue({ code: "custom", message: "expected a duration, such as 90s, 10m, 2h or 45d" });
    return ms ?? z.NEVER;
  });

export const httpUrl = z.url({ protocol: /^https?$/, error: "expected an http or https URL", abort: true });

export const webhook = httpUrl.refine(
  (url) => !new URL(url).username && !new URL(url).password,
  "a user name or password in the URL is not supported",
);
