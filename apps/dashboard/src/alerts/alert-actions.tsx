import type { Alert } from "@rocwatch/api";
import { useState } from "react";
import { useAction, useReadOnly } from "../data/api.ts";

const MUTES = ["1h", "4h", "1d", "7d"];

/** Muting asks for how long, and a new baseline asks to be sure, in place of the buttons. */
export function AlertActions({ alert, isMuted }: { alert: Alert; isMuted: boolean }) {
  const [asking, setAsking] = useState<"mute" | "rebaseline">();
  const action = useAction("alerts", "models");
  const readOnly = useReadOnly();
  const isFiring = alert.state === "firing";

  function act(name: string, body = {}): void {
    setAsking(undefined);
    action.mutate([`alerts/${encodeURIComponent(alert.id)}/${name}`, body]);
  }
  const choices = (): [title: string, run: () => void][] => {
    const cancel = (): void => setAsking(undefined);
    if (asking === "mute")
      return [
        ...MUTES.map((time): [string, () => void] => [time, () => act("mute", { for: time })]),
        ["Cancel", cancel],
      ];
    if (asking === "rebaseline")
      return [
        ["Cancel", cancel],
        ["Accept", () => act("rebaseline")],
      ];
    const all: [title: string, run: () => void, isOffered: boolean][] = [
      ["Acknowledge", () => act("acknowledge"), isFiring && !alert.acknowledgedAt],
      ["Mute…", () => setAsking("mute"), isFiring && !isMuted],
      ["Unmute", () => act("mute", { for: "0s" }), isMuted],
      ["New baseline…", () => setAsking("rebaseline"), isFiring && (alert.type === "drop" || alert.type === "drift")],
    ];
    return all.flatMap(([title, run, isOffered]) => (isOffered ? [[title, run]] : []));
  };
  return (
    <>
      {action.error && (
        <span role="alert" className="max-w-64 text-xs text-bad">
          {action.error.message}
        </span>
      )}
      {asking && (
        <span className="text-xs">{asking === "mute" ? "Mute for" : "Accept this level as normal, and resolve?"}</span>
      )}
      {choices().map(([title, run], i) => (
        <button
          key={title}
          type="button"
          className="control control-small"
          // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just been replaced
          autoFocus={asking !== undefined && i === 0}
          disabled={action.isPending || readOnly !== undefined}
          title={readOnly}
          onClick={run}
        >
          {title}
        </button>
      ))}
    </>
  );
}
