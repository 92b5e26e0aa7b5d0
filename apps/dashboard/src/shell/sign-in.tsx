"use client";

import { type SubmitEvent, useEffect, useState } from "react";
import { SESSION } from "../data/session.ts";
import { Panel } from "../ui/panel.tsx";
import { destination } from "./destination.ts";

const goToDestination = (): void => location.replace(destination(location));

/** Resolves to the reason for a failure, or to undefined on success. */
async function signIn(token: unknown): Promise<string | undefined> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ token }) };
  const response = await fetch(SESSION, request).catch(() => undefined);
  if (!response) return "the server does not answer";
  if (!response.ok) return (await response.json().catch(() => ({}))).error ?? `the server answered ${response.status}`;
  return (await isSignedIn()) ? undefined : "the token is right, but this browser did not keep the cookie";
}

function isSignedIn(): Promise<boolean> {
  return fetch(SESSION).then(
    ({ ok }) => ok,
    () => false,
  );
}

export function SignIn() {
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  useEffect(() => void isSignedIn().then((already) => already && goToDestination()), []);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    setBusy(true);
    const found = await signIn(new FormData(event.currentTarget).get("token"));
    if (found === undefined) return goToDestination();
    setError(found);
    setBusy(false);
  }

  return (
    <div className="mx-auto mt-[12vh] w-full max-w-sm">
      <Panel>
        {/* POST, so that a form sent before the script has loaded does not put the token in the address. */}
        <form method="post" className="flex flex-col p-6" onSubmit={submit}>
          <h1 className="text-lg font-semibold">Sign in</h1>
          <p className="mt-1 text-muted">This server needs a read or admin token.</p>
          <label htmlFor="token" className="mt-5 font-medium">
            Token
          </label>
          <input
            id="token"
            name="token"
            type="password"
            autoComplete="current-password"
            required
            maxLength={1024}
            // biome-ignore lint/a11y/noAutofocus: it is the page's only field
            autoFocus
            aria-invalid={error !== undefined}
            aria-describedby="error"
            className="mt-1.5 h-9 rounded-md border border-muted/70 bg-surface px-2.5 font-mono aria-invalid:border-alert"
          />
          <p id="error" role="alert" className="mt-1.5 min-h-5 text-xs text-bad first-letter:uppercase">
            {error && `${error}.`}
          </p>
          <button
            type="submit"
            disabled={busy}
            className="mt-2 h-9 cursor-pointer rounded-md bg-ink font-medium text-surface hover:opacity-90 disabled:opacity-60"
          >
            Sign in
          </button>
        </form>
      </Panel>
    </div>
  );
}
