/** What each workspace may import. Imports point one way: no entry names anything below it. */
const LAYERS = {
  "packages/metrics": [],
  "packages/store": [],
  "packages/http": [],
  "packages/local-kafka": [],
  "packages/local-postgres": [],
  "packages/events": ["metrics"],
  "packages/config": ["metrics", "events"],
  "packages/sources": ["http", "config", "events"],
  "packages/files": ["events"],
  "packages/api": ["metrics", "events"],
  "packages/monitor": ["metrics", "store", "config", "events", "api"],
  "packages/alerts": ["metrics", "store", "http", "config", "events", "api", "monitor"],
  "packages/demo": ["store", "events", "api", "monitor"],
  "apps/dashboard": ["metrics", "api"],
  "apps/worker": ["config", "sources", "store", "events", "api", "monitor"],
  "apps/server": ["metrics", "config", "sources", "store", "events", "api", "monitor", "alerts"],
  "apps/cli": [
    "metrics",
    "store",
    "http",
    "config",
    "events",
    "sources",
    "files",
    "api",
    "monitor",
    "alerts",
    "demo",
    "worker",
    "server",
  ],
};

/** What lies in a workspace's `src`, lowest first. Each entry may import only those before it, and what is not listed comes last. */
const FOLDERS = {
  "apps/cli": [
    "errors",
    "terminal",
    "settings",
    "client",
    "files",
    "analysis",
    "alerts",
    "threads",
    "running",
    "transfer",
    "maintenance",
    "commands",
  ],
  "apps/server": ["http", "access", "ingest", "status", "prometheus", "routes"],
  "packages/monitor": [
    "errors",
    "column",
    "value-codec",
    "model",
    "tasks",
    "change",
    "change-codec",
    "label-settings",
    "pooling",
    "settings",
    "features",
    "join",
    "rollup",
    "reader",
    "ingest",
    "compare",
    "offline",
    "queries",
    "maintenance",
  ],
  "apps/dashboard": [
    "format",
    "metrics",
    "view",
    "data",
    "ui",
    "alerts",
    "charts",
    "panels",
    "features",
    "tasks",
    "model",
    "compare",
    "overview",
    "ingest",
    "shell",
    "app",
  ],
  "packages/store": [
    "schema",
    "errors",
    "dialect",
    "locks",
    "reject-cause",
    "byte-rows",
    "postgres",
    "tables",
    "migrations",
  ],
  "packages/metrics": [
    "numeric",
    "sketches",
    "core",
    "inference",
    "classification",
    "drift",
    "tasks",
    "causes",
    "rolling",
  ],
  "packages/alerts": ["core", "event-time", "baselines", "rule-types", "records", "channels", "engine", "backtest"],
};

const TESTS = ["\\.test\\.ts$", "^[^/]+/[^/]+/(test|bench|scripts)/", "^apps/e2e/"];

const rule = (name, from, to) => ({ name, severity: "error", from: { pathNot: TESTS, ...from }, to });
const onlyIn = (library, ...places) =>
  rule(`${library}-stays-put`, { pathNot: [...TESTS, ...places] }, { path: `node_modules/${library}/` });

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, allowed]) =>
      rule(
        `layer-of-${folder.split("/")[1]}`,
        { path: `^${folder}/` },
        { path: "^(packages|apps)/", pathNot: [`^${folder}/`, ...allowed.map((name) => `^[^/]+/${name}/(src|dist)/`)] },
      ),
    ),
    ...Object.entries(FOLDERS).flatMap(([workspace, entries]) =>
      entries.map((entry, i) => {
        const paths = entries.slice(0, i + 1).map((name) => `^${workspace}/src/${name}[/.]`);
        const name = `order-of-${workspace.split("/")[1]}-${entry}`;
        return rule(name, { path: paths.at(-1) }, { path: `^${workspace}/src/`, pathNot: paths });
      }),
    ),
    rule("unlisted-workspace", { pathNot: [...TESTS, ...Object.keys(LAYERS)] }, {}),
    rule("no-cycles", {}, { circular: true }),
    rule("no-unresolved", {}, { couldNotResolve: true }),
    rule("runs-in-the-browser", { path: "^packages/(metrics|events|api)/src/" }, { dependencyTypes: ["core"] }),
    rule("metrics-stands-alone", { path: "^packages/metrics/src/" }, { path: "node_modules" }),
    onlyIn("kafkajs", "^apps/worker/", "^packages/local-kafka/"),
    onlyIn("undici", "^packages/http/"),
    onlyIn("kysely", "^packages/store/"),
    onlyIn("pg", "^packages/store/", "^packages/local-postgres/"),
    onlyIn("libsql", "^packages/store/"),
  ],
  options: {
    doNotFollow: { path: "node_modules|/dist/" },
    exclude: { path: "^[^/]+/[^/]+/(out/|test-results/|\\.venv/|\\.next/|next-env)" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
