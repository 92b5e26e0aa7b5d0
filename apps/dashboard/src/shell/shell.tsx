"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { LiveData } from "../data/live.tsx";
import { Banners } from "./banners.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { Header, Navigation } from "./header.tsx";

const MAIN = "mx-auto flex max-w-7xl flex-col gap-4 px-4 pt-5 pb-10 sm:px-6";

/** The header and banners around every page. The sign-in page gets none that need data. */
export function Shell({ children }: { children: ReactNode }) {
  if (usePathname().startsWith("/sign-in")) {
    return (
      <>
        <Header />
        <main className={MAIN}>{children}</main>
      </>
    );
  }
  return (
    <LiveData>
      <a href="#content" className="control absolute top-2 left-2 z-10 not-focus:sr-only">
        Skip to content
      </a>
      <Header>
        <Navigation />
      </Header>
      <main id="content" className={MAIN}>
        <Banners />
        {children}
      </main>
      <FailureNotice />
    </LiveData>
  );
}
