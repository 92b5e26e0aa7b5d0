import { z } from "zod";

/** Models that have no predictions yet are listed too, since a sender needs this before its first event. */
export const positiveClassesResponse = z.object({
  models: z.array(z.object({ model: z.string(), positive: z.union([z.string(), z.number(), z.boolean()]) })),
});
