import { replaceEqualDeep } from "@tanstack/react-query";
import { type ComponentType, memo } from "react";

/** A chart that is drawn again only when its props differ by value. A live update renders the whole page, and changes few charts. */
export const steady = <Props extends object>(Chart: ComponentType<Props>) =>
  memo(Chart, (before, after) => replaceEqualDeep(before, after) === before);
