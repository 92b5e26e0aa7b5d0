import { useState } from "react";
import { ticksOf } from "../../charts/data/histogram.ts";
import { formatThreshold, formatTick } from "../../format/numbers.ts";
import { parseNumber } from "../../view/view.ts";
import type { Costs, Suggestion } from "./thresholds.ts";

interface NumberBoxProps {
  label: string;
  value: number | undefined;
  min?: number;
  className: string;
  onChange(value: number): void;
}

/** Keeps the text as it is typed, even while it is not a valid number, such as `-` or an empty box. */
function NumberBox({ label, value, min, className, onChange }: NumberBoxProps) {
  const [draft, setDraft] = useState<{ text: string; value: number | undefined }>();
  return (
    <input
      type="number"
      step="any"
      min={min}
      aria-label={label}
      className={`control text-ink [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none ${className}`}
      value={draft && draft.value === value ? draft.text : (value ?? "")}
      onBlur={() => setDraft(undefined)}
      onChange={({ target: { value: text } }) => {
        const typed = parseNumber(text);
        const isValid = typed !== undefined && typed >= (min ?? typed);
        setDraft({ text, value: isValid ? typed : value });
        if (isValid) onChange(typed);
      }}
    />
  );
}

export function CostBoxes({ costs, onChange }: { costs: Costs; onChange(costs: Costs): void }) {
  return (
    <div className="flex flex-wrap items-center gap-2 text-xs text-muted">
      A false positive costs
      <NumberBox
        label="Cost of a false positive"
        min={0}
        className="control-small w-14"
        value={costs.falsePositive}
        onChange={(falsePositive) => onChange({ ...costs, falsePositive })}
      />
      and a miss
      <NumberBox
        label="Cost of a false negative"
        min={0}
        className="control-small w-14"
        value={costs.falseNegative}
        onChange={(falseNegative) => onChange({ ...costs, falseNegative })}
      />
    </div>
  );
}

interface Props {
  /** Undefined for the decisions as they were made. */
  chosen: number | undefined;
  /** Undefined where the versions have different ones. */
  deployed: number | undefined;
  domain: [number, number];
  suggestions: Suggestion[];
  onChange(threshold: number | undefined): void;
}

const SLIDER_STEPS = 200;
const TICK_CHARACTERS_ON_PHONE = 24;

export function ThresholdControls({ chosen, deployed, domain, suggestions, onChange }: Props) {
  const [min, max] = domain;
  const [first = 0, second = 1] = ticksOf(domain, SLIDER_STEPS);
  const value = chosen ?? deployed;
  const ticks = ticksOf(domain);
  const isCrowded = ticks.map(formatTick).join("").length > TICK_CHARACTERS_ON_PHONE;
  // The thumb's centre stops half its width short of each end.
  const left = (score: number) => ({ left: `calc(0.5rem + (100% - 1rem) * ${(score - min) / (max - min)})` });
  return (
    <div className="grid gap-2 px-4 pt-2 pb-2">
      <div className="flex items-start gap-4">
        <div className="relative mt-1 h-11 grow">
          {deployed !== undefined && deployed >= min && deployed <= max && (
            <span
              className="absolute top-0 h-6 w-0.5 -translate-x-1/2 rounded-full bg-ink"
              style={left(deployed)}
              title="Deployed"
            />
          )}
          <input
            type="range"
            aria-label="Threshold"
            className="slider relative"
            min={min}
            max={max}
            step={Number((second - first).toPrecision(1))}
            value={value ?? (min + max) / 2}
            onChange={({ target }) => onChange(target.valueAsNumber)}
          />
          {ticks.map((tick, i) => (
            <span
              key={tick}
              aria-hidden="true"
              className={`absolute top-6 -translate-x-1/2 text-[11px] text-muted ${isCrowded && i > 0 && i < ticks.length - 1 ? "max-sm:hidden" : ""}`}
              style={left(tick)}
            >
              {formatTick(tick)}
            </span>
          ))}
        </div>
        <NumberBox
          label="Threshold, as a number"
          className="w-28 shrink-0 font-medium"
          value={value}
          onChange={onChange}
        />
      </div>
      <div className="flex flex-wrap gap-2">
        {[{ title: "Deployed", threshold: deployed }, ...suggestions].map(({ title, threshold }, i) => (
          <button
            key={title}
            type="button"
            className="control control-small"
            aria-pressed={chosen === (i === 0 ? undefined : threshold)}
            onClick={() => onChange(i === 0 ? undefined : threshold)}
          >
            {title}{" "}
            <span className="text-muted">{threshold === undefined ? "by version" : formatThreshold(threshold)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
