import type { NextConfig } from "next";

// A static export, which `rocwatch serve` hosts beside the API.
export default {
  output: "export",
  trailingSlash: true,
  // Without this, a link that is followed while the server is away leads to the browser's error page.
  experimental: { useOffline: true },
  images: { unoptimized: true },
  // `npm run lint` checks types, for every package alike.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig;
