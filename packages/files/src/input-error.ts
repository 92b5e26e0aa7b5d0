/** A file, or an option about files, that cannot be used. The message names the place and the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** One cell that cannot be read. It costs its row, and no more. */
export class CellError extends Error {
  override readonly name = "CellError";
}
