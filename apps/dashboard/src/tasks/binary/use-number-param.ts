import { changeAddressSoon, useNewestParam } from "../../data/address.ts";
import { parseNumber, type View } from "../../view/view.ts";

/** A number in the address that changes many times a second. Only the component that uses it renders each change. */
export function useNumberParam(
  view: View,
  key: "threshold" | "fpCost" | "fnCost",
): [number | undefined, (value: number | undefined) => void] {
  return [parseNumber(useNewestParam(key, view[key])), (value) => changeAddressSoon({ [key]: value?.toString() })];
}
