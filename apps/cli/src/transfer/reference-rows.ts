import type { LabelEvent } from "@rocwatch/events";
import type { FilePrediction } from "@rocwatch/files";

/** Chooses the rows of `import --reference`, and counts what they hold. */
export class ReferenceRows {
  /** Predictions of a shadow, or of another version than the one that was named. */
  passedOver = 0;
  hasLabels = false;
  hasFeatures = false;
  readonly models = new Set<string>();
  readonly #version: string | undefined;

  constructor(version: string | undefined) {
    this.#version = version;
  }

  /** Undefined for a row that is passed over. */
  prepare(event: FilePrediction | LabelEvent): FilePrediction | LabelEvent | undefined {
    const isLeftOut = event.kind === "prediction" && (this.#version ? event.version !== this.#version : event.shadow);
    if (isLeftOut) return void this.passedOver++;
    this.models.add(event.model);
    this.hasFeatures ||= event.features !== undefined;
    // A server would file each prediction under the version that it names, apart from labels that come by id.
    const prepared =
      event.kind === "label"
        ? event
        : { ...event, version: "default", label: event.laterLabel?.label ?? event.label, laterLabel: undefined };
    this.hasLabels ||= prepared.label !== null;
    return prepared;
  }
}
