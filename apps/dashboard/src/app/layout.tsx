import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata } from "next";
import { ThemeProvider } from "next-themes";
import type { ReactNode } from "react";
import { Shell } from "../shell/shell.tsx";
import "./theme.css";

export const metadata: Metadata = {
  title: "rocwatch",
  description: "Live quality of production ML models",
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`} suppressHydrationWarning>
      <body>
        <ThemeProvider attribute="class">
          <Shell>{children}</Shell>
        </ThemeProvider>
      </body>
    </html>
  );
}
