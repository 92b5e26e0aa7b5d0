"use client";

import { useEffect, useState } from "react";
import { SESSION } from "./session.ts";

/** Nothing, on a server that has no tokens. */
export function SignOut() {
  const [signedIn, setSignedIn] = useState(false);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    fetch(SESSION)
      .then((response) => response.json())
      .then((session) => setSignedIn(session.signedIn === true))
      // The page's own banner says when the server is away.
      .catch(() => {});
  }, []);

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
