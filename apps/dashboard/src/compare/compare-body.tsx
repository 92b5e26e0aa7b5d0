import { useApiEach } from "../data/api.ts";
import { RollingPanel } from "../panels/rolling-panel.tsx";
import { type Scope, selection } from "../panels/scope.ts";
import { CurvePanel } from "../tasks/binary/curve-panel.tsx";
import { type CurveKind, curvePoints } from "../tasks/binary/curve-points.ts";
import { Panel, Pending } from "../ui/panel.tsx";
import { LostSegments, SideBySide } from "./compare-tables.tsx";
import { Verdict } from "./verdict.tsx";

const COLUMNS = ["", "lg:grid-cols-2", "lg:grid-cols-3"];

export function CompareBody({ scope }: { scope: Scope }) {
  const { model, metric, versions } = scope;
  const [reference, ...candidates] = versions;
  const asked = candidates.map(({ version }) =>
    selection(scope, { version: undefined, a: reference?.version, b: version, metric, details: "true" }),
  );
  const queries = useApiEach("compare", asked);
  const answers = queries.flatMap(({ data }) => data ?? []);
  const isAnswered = answers.length === queries.length;

  const curvesOf = (kind: CurveKind) =>
    versions.map((version, i) => {
      const counts = i === 0 ? answers.find(({ curves }) => curves)?.curves?.a : queries[i - 1]?.data?.curves?.b;
      return { version, points: curvePoints(kind, counts ?? []) };
    });
  const curves = {
    queries,
    hasLabels: answers.some(({ n }) => n > 0),
    detail:
      answers.length > 1
        ? `Over the labels that each verdict rests on; for ${reference?.version}, the first.`
        : "Over the labels that the verdict rests on.",
  };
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
        A verdict is wrong one time in twenty when versions are equal. Each further look, metric or version adds to that
        chance, so settle on the metric and the number of labels first.
      </p>
      <RollingPanel scope={scope} isPlain />
      {model.task === "binary" && (
        <div className="grid gap-4 lg:grid-cols-2">
          <CurvePanel
            {...curves}
            kind="roc"
            curves={curvesOf("roc")}
            notes={answers.flatMap(({ a, b, curves: found }) =>
              found
                ? {
                    message: `${answers.length > 1 && !found.relation.endsWith("contains") ? `${b.version} and ${a.version}: ` : ""}${found.message}`,
                  }
                : [],
            )}
          />
          <CurvePanel {...curves} kind="pr" curves={curvesOf("pr")} />
        </div>
      )}
      {isAnswered &&
        answers.map((answer) => (
          <LostSegments key={answer.b.version} answer={answer} view={scope.view} go={scope.go} />
        ))}
      {isAnswered && <SideBySide answers={answers} />}
    </>
  );
}
