"use client";

import { useState } from "react";
import { useApi } from "../../data/api.ts";
import { SESSION } from "./session.ts";

/** Nothing, on a server that has no tokens. */
export function SignOut() {
  const signedIn = useApi("session", {}).data?.signedIn;
  const [failed, setFailed] = useState(false);

  async function signOut(): Promise<void> {
    const response = await fetch(SESSION, { method: "DELETE" }).catch(() => undefined);
    if (response?.ok) location.assign("/sign-in/");
    else setFailed(true);
  }

  if (!signedIn) return null;
  return (
    <button type="button" className={`control ml-1 ${failed ? "text-bad" : ""}`} onClick={signOut}>
      {failed ? "Retry sign-out" : "Sign out"}
    </button>
  );
}
