"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTheme } from "next-themes";
import { useApi } from "../data/api.ts";
import { useLive } from "../data/live.tsx";
import { formatCount } from "../shape/format.ts";

const CONNECTIONS = {
  connecting: ["Connecting", "rounded-full border border-muted"],
  live: ["Live", "rounded-full bg-good"],
  paused: ["Paused", "border-x-3 border-muted"],
  lost: ["Offline", "rounded-full border-2 border-alert"],
} as const;

export function Header() {
  const onRejects = usePathname().startsWith("/rejects");
  const { connection, togglePause } = useLive();
  const { resolvedTheme, systemTheme, setTheme } = useTheme();
  const rejects = useApi("status", {}).data?.rejects;
  const [word, shape] = CONNECTIONS[connection];
  const tab =
    "rounded-md px-2.5 py-1.5 whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-raised aria-[current=page]:text-ink";

  function switchTheme(): void {
    const other = resolvedTheme === "dark" ? "light" : "dark";
    setTheme(other === systemTheme ? "system" : other);
  }

  return (
    <header className="border-b border-line bg-surface">
      <nav className="mx-auto flex h-12 max-w-7xl items-center gap-1 px-4 sm:px-6">
        <Link href="/" aria-label="rocwatch" className="mr-2 flex items-center gap-2 text-base font-semibold sm:mr-4">
          <span className="size-5 bg-[url(/icon.svg)] bg-cover" />
          <span className="max-sm:hidden">rocwatch</span>
        </Link>
        <Link href="/" className={tab} aria-current={onRejects ? undefined : "page"}>
          Models
        </Link>
        <Link href="/rejects/" className={tab} aria-current={onRejects ? "page" : undefined}>
          Rejects {rejects ? <span className="text-xs font-medium text-bad">{formatCount(rejects)}</span> : null}
        </Link>
        <button
          type="button"
          className="control ml-auto"
          title={connection === "paused" ? "Resume updates" : "Pause updates"}
          onClick={togglePause}
        >
          <span className={`size-2 ${shape}`} />
          {word}
        </button>
        <button type="button" className="control ml-1" aria-label="Switch between light and dark" onClick={switchTheme}>
          <span className="size-3.5 rounded-full border border-ink bg-[linear-gradient(90deg,var(--ink)_50%,transparent_50%)]" />
        </button>
      </nav>
    </header>
  );
}
