import { Command, useCurl } from "../ui/command.tsx";
import { Panel } from "../ui/panel.tsx";

export function FirstEvent() {
  const curl = useCurl([
    { model: "churn", id: "a1", score: 0.92 },
    { model: "churn", id: "a2", score: 0.15 },
    { model: "churn", id: "a1", label: 1 },
    { model: "churn", id: "a2", label: 0 },
  ]);
  return (
    <Panel>
      <div className="mx-auto w-full max-w-3xl px-4 pt-10 pb-6">
        <h2 className="text-lg font-semibold">No predictions yet</h2>
        <p className="mt-2 text-muted">
          Send two predictions and their labels. The model appears here at once, with nothing to set up.
        </p>
        <Command>{curl}</Command>
        <p className="text-muted">Or read the same JSON from Kafka:</p>
        <Command>npm start -- --kafka localhost:9092 --topics predictions,labels</Command>
        <p className="text-muted">Or look around with simulated models first:</p>
        <Command>npm start -- --demo</Command>
      </div>
    </Panel>
  );
}
