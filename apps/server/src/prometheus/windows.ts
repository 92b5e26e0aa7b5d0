import { DAY, HOUR, MINUTE } from "@rocwatch/api";

/** Each window ends on a multiple of its `step`, so the 24h one matches the dashboard's overview. */
export const WINDOWS = [
  { window: "1h", length: HOUR, step: MINUTE },
  { window: "24h", length: DAY, step: HOUR },
];
