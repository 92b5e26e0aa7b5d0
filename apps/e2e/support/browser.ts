import which from "which";

// The headless shell comes first: the full browser spends over a second of CPU on its own window for each test.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.ROCWATCH_CHROMIUM ?? NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const missingBrowser = executablePath
  ? undefined
  : "browser tests need Chromium (apt-get install chromium-headless-shell, or set ROCWATCH_CHROMIUM to the path of Chrome)";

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
