/**
 * After `busy` (other writers) and `unavailable` (an outage, or a full disk), nothing was written and the same call
 * may work later. After `uncertain`, the connection was lost during a commit, which may or may not have happened.
 */
export type StoreErrorCode = "cannot-open" | "newer-format" | "busy" | "unavailable" | "uncertain";

export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Nothing was written, and the same call may work later. */
export function isBusy(error: unknown): error is StoreError {
  return error instanceof StoreError && (error.code === "busy" || error.code === "unavailable");
}

export function isUncertain(error: unknown): error is StoreError {
  return error instanceof StoreError && error.code === "uncertain";
}
