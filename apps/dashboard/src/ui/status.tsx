const STATUSES = {
  firing: ["Alert", "text-bad", "rotate-45 bg-alert", "A rule is firing."],
  resolved: ["Resolved", "text-muted", "rotate-45 border border-muted", "The alert has ended."],
  stale: ["Stale", "text-ink", "border border-ink", "Predictions have stopped coming."],
  unlabelled: ["No labels", "text-muted", "rounded-full border border-muted", "Predictions are coming, but no labels."],
  learning: [
    "Learning",
    "text-muted",
    "rounded-full bg-muted",
    "Alerts start after 200 labels, with 10 of each class.",
  ],
  ok: ["Healthy", "text-good", "rounded-full bg-good", "No drop from the baseline."],
  broken: ["Broken", "text-bad", "rotate-45 bg-alert", "It went missing, changed type, stuck at one value or jumped."],
  shifted: ["Shifted", "text-ink", "bg-accent", "Its PSI is 0.2 or more, and well beyond sampling."],
  steady: ["Steady", "text-muted", "rounded-full border border-muted", "It is not broken, and has not shifted."],
} as const;

export function Status({ status }: { status: keyof typeof STATUSES }) {
  const [word, colour, shape, meaning] = STATUSES[status];
  return (
    <span className={`inline-flex items-center gap-2 font-medium whitespace-nowrap ${colour}`} title={meaning}>
      <span className={`size-2 ${shape}`} />
      {word}
    </span>
  );
}
