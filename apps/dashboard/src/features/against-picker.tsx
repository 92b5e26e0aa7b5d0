import { DAY } from "@rocwatch/api";
import { useState } from "react";
import { CustomRange } from "../panels/custom-range.tsx";
import type { Scope } from "../panels/scope.ts";
import { Select } from "../ui/select.tsx";
import { resolveRange, writeRange } from "../view/range.ts";

/** A menu of what the range is compared with, and the form that its last option opens. */
export function useAgainstPicker({ view, range, now, go }: Scope) {
  const [isEditing, setIsEditing] = useState(false);
  const { againstFrom, againstTo } = view;
  const isChosen = againstFrom !== undefined || againstTo !== undefined;
  const weekBefore = { from: range.from - 7 * DAY, to: range.from };
  const compareWith = (period?: { from: string; to: string }): void =>
    go({ againstFrom: period?.from, againstTo: period?.to });

  function choose(choice: string | undefined): void {
    setIsEditing(choice === "custom");
    if (choice !== "custom") compareWith(choice === "before" ? writeRange(weekBefore) : undefined);
  }

  const menu = (
    <Select
      isSmall
      label="Compare with"
      value={isChosen ? "chosen" : undefined}
      options={[
        ["", "Against the baseline or reference"],
        ...(isChosen ? [["chosen", "Against a chosen period"] as const] : []),
        ["before", "Against the 7 days before"],
        ["custom", "Against another period…"],
      ]}
      onChange={choose}
    />
  );
  const form = isEditing && (
    <div className="px-4 py-2">
      <CustomRange
        range={(againstFrom && againstTo && resolveRange({ from: againstFrom, to: againstTo }, now)) || weekBefore}
        onDone={(period) => {
          setIsEditing(false);
          if (period) compareWith(period);
        }}
      />
    </div>
  );
  return { menu, form };
}
