/** `busy`: nothing was written, and the same call may work later. */
export type StoreErrorCode = "cannot-open" | "newer-format" | "busy";

export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function isBusy(error: unknown): error is StoreError {
  return error instanceof StoreError && error.code === "busy";
}
