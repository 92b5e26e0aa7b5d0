import { startTransition, useEffect, useState } from "react";

/** True from just after `condition` first holds. What it reveals is drawn without holding up what is there already. */
export function useOnce(condition: boolean): boolean {
  const [hasHeld, setHasHeld] = useState(false);
  useEffect(() => {
    if (condition) startTransition(() => setHasHeld(true));
  }, [condition]);
  return hasHeld;
}
