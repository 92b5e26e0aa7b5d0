import { useApiEach } from "../data/api.ts";
import { RollingPanel } from "../panels/rolling-panel.tsx";
import { type Scope, selection } from "../panels/scope.ts";
import { taskView } from "../tasks/registry.ts";
import { Panel, Pending } from "../ui/panel.tsx";
import { LostSegments, SideBySide } from "./compare-tables.tsx";
import { ProgressPanel } from "./progress-panel.tsx";
import { Verdict } from "./verdict.tsx";

const COLUMNS = ["", "lg:grid-cols-2", "lg:grid-cols-3"];

export function CompareBody({ scope }: { scope: Scope }) {
  const { model, metric, versions, view } = scope;
  const [reference, ...candidates] = versions;
  // A range that ends now is looked at again and again, which only a sequential interval allows for.
  const isSequential = view.to === "now";
  const method = isSequential ? { sequential: "true", progress: "true" } : {};
  const asked = candidates.map(({ version }) =>
    selection(scope, { version: undefined, a: reference?.version, b: version, metric, details: "true", ...method }),
  );
  const queries = useApiEach("compare", asked);
  const answers = queries.flatMap(({ data }) => data ?? []);
  const isAnswered = answers.length === queries.length;
  const { ComparisonPanels } = taskView(model.task);
  return (
    <>
      <div className={`grid gap-4 ${COLUMNS[candidates.length - 1]}`}>
        {queries.map((query, i) =>
          query.data ? (
            <Verdict
              key={candidates[i]?.version}
              answer={query.data}
              isWide={candidates.length === 1}
              isProvisional={scope.provisional}
            />
          ) : (
            <Panel key={candidates[i]?.version}>
              <Pending queries={[query]} />
            </Panel>
          ),
        )}
      </div>
      <p className="-mt-2 text-xs text-muted">
        {!isSequential
          ? "A verdict is wrong one time in twenty when versions are equal. Each further look, metric or version adds to that chance, so settle on the metric and the number of labels first."
          : view.from.startsWith("now")
            ? "The start of this range moves, so each later look adds to the chance of a false verdict. Choose a fixed start to keep it under one in twenty."
            : "You can look as often as you like: equal versions get a verdict less than one time in twenty, at all looks together. Each further metric or version adds to that chance."}
      </p>
      {isSequential && isAnswered && (
        <div className={`grid gap-4 ${COLUMNS[candidates.length - 1]}`}>
          {answers.map((answer, i) => (
            <ProgressPanel key={answer.b.version} answer={answer} colour={candidates[i]?.colour ?? "var(--ink)"} />
          ))}
        </div>
      )}
      <RollingPanel scope={scope} isComparison />
      {ComparisonPanels && <ComparisonPanels scope={scope} queries={queries} />}
      {isAnswered &&
        answers.map((answer) => (
          <LostSegments key={answer.b.version} answer={answer} view={scope.view} go={scope.go} />
        ))}
      {isAnswered && <SideBySide answers={answers} />}
    </>
  );
}
