import type { ComponentProps } from "react";

/**
 * A button's handlers. They ignore the second click of a double click and the repeats of a held key, which were meant
 * for the control that was in its place a moment ago.
 */
export function singlePress(onPress: () => void): ComponentProps<"button"> {
  return {
    onKeyDown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    onClick: ({ detail }) => detail > 1 || onPress(),
  };
}
