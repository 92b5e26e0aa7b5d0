import { quote } from "@rocwatch/events";
import { CellError } from "../input-error.ts";

const NOT_ASCII = /[^\x20-\x7e]/;

/** Trimmed and normalised to NFC, since macOS writes accents as separate characters. */
export function text(cell: unknown): unknown {
  if (typeof cell !== "string") return cell;
  if (!NOT_ASCII.test(cell)) return cell.trim();
  if (cell.includes("\uFFFD"))
    throw new CellError(`${quote(cell)} is not UTF-8: name the file's encoding, such as --encoding windows-1252`);
  return cell.trim().normalize();
}
