import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { ThemeProvider } from "next-themes";
import type { ReactNode } from "react";
import { LiveData } from "../data/live.tsx";
import { Banners } from "../ui/banners.tsx";
import { Header } from "../ui/header.tsx";
import "./theme.css";

export const metadata: Metadata = { title: "rocwatch", description: "Live quality of production ML models" };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`} suppressHydrationWarning>
      <body>
        <ThemeProvider attribute="class">
          <LiveData>
            <Header />
            <main className="mx-auto flex max-w-7xl flex-col gap-4 px-4 py-5 sm:px-6">
              <Banners />
              {children}
            </main>
          </LiveData>
        </ThemeProvider>
      </body>
    </html>
  );
}
