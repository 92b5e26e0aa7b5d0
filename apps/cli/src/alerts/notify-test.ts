import { sendSample } from "@rocwatch/alerts";
import { writeDuration } from "@rocwatch/api";
import { quote } from "@rocwatch/events";
import { printable, UsageError } from "../errors.ts";

import { type Flags, resolveSettings } from "../settings/settings.ts";
import { openReceivers } from "./receivers.ts";

export async function notifyTest(names: string[], flags: Flags): Promise<void> {
  const all = openReceivers({ ...resolveSettings(flags, ["publicUrl", "webhook", "channels"]), models: {} });
  if (all.length === 0)
    throw new UsageError("there is no channel: add one under channels in rocwatch.yaml, or give --webhook");
  const unknown = names.find((name) => !all.some((receiver) => receiver.name === name));
  if (unknown !== undefined) {
    throw new UsageError(
      `there is no channel ${quote(unknown)}: the channels are ${all.map(({ name }) => name).join(", ")}`,
    );
  }
  const chosen = all.filter(({ name }) => names.length === 0 || names.includes(name));
  await Promise.all(
    chosen.map(async (receiver) => {
      const failure = await sendSample(receiver);
      if (failure) process.exitCode = 1;
      const { holdsMs } = receiver.notifier;
      const ending = holdsMs ? `, and will resolve it in ${writeDuration(holdsMs)}` : " and its all-clear";
      const line = failure ? `FAIL  ${failure}` : `ok    ${receiver.name} took the sample${ending}`;
      process.stdout.write(`${printable(line)}\n`);
    }),
  );
}
