import which from "which";

const executablePath =
  process.env.ROCWATCH_CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const missingBrowser = executablePath
  ? undefined
  : "browser tests need Chromium (apt-get install chromium, or set ROCWATCH_CHROMIUM to the path of Chrome)";

export const LAUNCH = {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
