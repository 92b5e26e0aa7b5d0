import { replaceEqualDeep } from "@tanstack/react-query";
import { type ComponentType, memo } from "react";

/** Like `memo`, but compares props deeply. A live update renders the whole page, and most charts have not changed. */
export const memoByValue = <Props extends object>(Chart: ComponentType<Props>) =>
  memo(Chart, (before, after) => replaceEqualDeep(before, after) === before);
