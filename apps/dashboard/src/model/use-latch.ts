import { startTransition, useEffect, useState } from "react";

/**
 * Becomes true once `condition` holds, and stays true. The change is a transition, so rendering what it reveals does
 * not block the page.
 */
export function useLatch(condition: boolean): boolean {
  const [hasHeld, setHasHeld] = useState(false);
  useEffect(() => {
    if (condition) startTransition(() => setHasHeld(true));
  }, [condition]);
  return hasHeld;
}
