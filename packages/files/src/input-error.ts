/** A file, or an option about files, that cannot be used. The message names the place and the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** A cell that cannot be read. Only its row is rejected. */
export class CellError extends Error {
  override readonly name = "CellError";
}
