import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { mustSkip } from "@rocwatch/local-kafka";
import { missingBrowser } from "../support/browser.ts";
import { test } from "../support/product.ts";
import { rescored, traffic } from "../support/traffic.ts";

const HOUR = 3_600_000;
const MODEL = "<b>模型/α</b> & co";
const NAME = `name=${encodeURIComponent(MODEL)}`;
const region = (page, name) => page.getByRole("region", { name, exact: true });

test.skip(mustSkip(missingBrowser));

/** Twenty hours in three shops. In the last three, the scores of one shop mean nothing. */
function incident() {
  const now = Date.now();
  const shops = ["north", "=south", "west"];
  const events = traffic({
    model: MODEL,
    version: "v1",
    seed: 1,
    from: now - 20 * HOUR,
    to: now,
    length: 12_000,
    gap: 2,
  });
  const placed = events.map((event, i) => ({ ...event, segments: { shop: shops[i % 3] } }));
  return rescored(placed, {
    seed: 2,
    gap: ({ time, segments }) => (time > now - 3 * HOUR && segments.shop === "=south" ? 0 : 2),
  });
}

test("from the list of models to the segment that broke takes two clicks, and the alert can be acted on", async ({
  rocwatch,
  page,
}) => {
  let status = 503;
  const hook = createServer((_, response) => response.writeHead(status).end())
    .listen(0, "127.0.0.1")
    .unref();
  await once(hook, "listening");
  const server = await rocwatch.serve(["--webhook", `http://127.0.0.1:${hook.address().port}/`]);
  await server.post(incident());
  await page.goto(server.url);
  await region(page, "Firing alerts").getByRole("link", { name: "Show on chart" }).click();
  await expect(region(page, "Firing alerts")).toContainText(/AUC fell.*Began about/);
  const worst = region(page, "Segments").getByRole("row").nth(1);
  await expect(worst).toContainText(/shop: =south.*worse/);
  await worst.getByRole("link").click();
  await expect(page.getByLabel("Segment", { exact: true })).toHaveValue("shop:=south");
  await expect(region(page, "Worst predictions").getByRole("row").nth(1)).toContainText("=south");

  const download = page.waitForEvent("download");
  await region(page, "Worst predictions").getByRole("button", { name: "Download as CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^\uFEFFid,version,.*\n1-\d+,v1,.*,"'=south"\n/);

  await page.getByRole("link", { name: "Alerts" }).click();
  const firing = region(page, "Firing");
  await expect(firing).toContainText(/the firing notice is not delivered yet.*503/);
  status = 204;
  await firing.getByRole("button", { name: "Acknowledge" }).click();
  await expect(firing).toContainText("acknowledged");
  await firing.getByRole("button", { name: "Mute…" }).click();
  await firing.getByRole("button", { name: "1h" }).click();
  await expect(firing).toContainText("Muted until");
  await firing.getByRole("button", { name: "New baseline…" }).click();
  await firing.getByRole("button", { name: "Accept" }).click();
  await expect(region(page, "History")).toContainText(/taken as the new baseline.*the firing notice is delivered/);
  hook.close();
});

test("the slider moves the markers, the matrix and the cost with no request, and lives in the URL", async ({
  rocwatch,
  page,
}) => {
  const server = await rocwatch.serve();
  const events = traffic({ model: "m", seed: 1, from: Date.now() - HOUR, to: Date.now(), length: 2000, gap: 1.5 });
  await server.post(events);
  await page.goto(`${server.url}/model/?name=m`);
  await page.getByRole("button", { name: "Live" }).click();
  await expect(page.locator(".marker")).toHaveCount(2);
  await expect(page.getByText("Loading…")).toHaveCount(0);
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));

  const count = (threshold, label, decision) =>
    events.filter((event) => event.label === label && event.score >= threshold === decision).length;
  const cost = (threshold) => count(threshold, 0, true) + 5 * count(threshold, 1, false);
  const places = () =>
    page.locator(".marker").evaluateAll((all) => all.map((marker) => Number(marker.getAttribute("cx"))));
  const [panel, deployed] = [region(page, "Threshold"), await places()];
  await page.getByLabel("Cost of a false negative").fill("5");
  await page.getByRole("slider").fill("0.295");
  await page.keyboard.press("ArrowRight");
  await expect(region(page, "Confusion matrix")).toContainText(`${count(0.3, 1, true)}TP`);
  await expect(panel).toContainText(`Cost${cost(0.3).toLocaleString("en")}`);
  for (const [i, x] of (await places()).entries()) expect(x).toBeGreaterThan(deployed[i] + 20);
  await expect(page).toHaveURL(/threshold=0\.3(&|$)/);

  await panel.getByRole("button", { name: "Least cost" }).click();
  await expect(panel).toContainText(`Cost${Math.min(...events.map(({ score }) => cost(score))).toLocaleString("en")}`);
  await panel.getByRole("button", { name: "Deployed" }).click();
  await expect.poll(places).toEqual(deployed);
  expect(requests).toEqual([]);

  await page.getByLabel("Threshold, as a number").fill("0.7");
  await expect(page).toHaveURL(/threshold=0\.7(&|$)/);
  await page.reload();
  await expect(panel).toContainText(`Cost${cost(0.7).toLocaleString("en")}`);
});

test("the comparison page gives a verdict on each version, and the segment where the winner loses", async ({
  rocwatch,
  page,
}) => {
  const server = await rocwatch.serve();
  const span = { model: "m", from: Date.now() - 10 * HOUR, to: Date.now(), length: 6000, gap: 1.2 };
  const live = traffic({ ...span, version: "v1", seed: 1 }).map((event, i) => ({
    ...event,
    segments: { shop: `s${i % 4}` },
  }));
  const shadow = rescored(live.slice(10), {
    seed: 2,
    version: "v3",
    shadow: true,
    gap: ({ segments }) => (segments.shop === "s2" ? 0.6 : 2.2),
  });
  await server.post([...live, ...shadow, ...traffic({ ...span, version: "v2", seed: 3, length: 3000 })]);
  await page.goto(`${server.url}/model/?name=m`);
  await page.getByRole("link", { name: "Compare versions" }).click();
  await expect(region(page, "Verdict on v3")).toContainText(/v3 is better than v1: AUC \+.*paired on/);
  await expect(region(page, "Segments, v3 against v1").getByRole("row").nth(1)).toContainText(/shop: s2.*worse/);
  await expect(region(page, "ROC curve")).toContainText(/ROC curves? (of v3 contains|cross)/);

  await page.getByRole("button", { name: "Add a version" }).click();
  await expect(region(page, "Verdict on v2")).toContainText(/Unpaired.*more labels would settle it/);
  for (const name of ["Rolling AUC", "ROC curve", "Precision-recall curve"])
    await expect(region(page, name).locator("path.recharts-line-curve[name]")).toHaveCount(3);
  await page.getByLabel("Metric", { exact: true }).selectOption("Brier score");
  await page.reload();
  await expect(region(page, "Verdict on v2")).toContainText("Brier score of v1");
});

test("rejects are grouped by reason, and replayed once their cause is mended", async ({ rocwatch, page }) => {
  const first = await rocwatch.serve();
  await first.post([
    { model: "m", score: 0.9, label: "spam" },
    { model: "m", score: 0.2, label: "ham" },
    { model: "m", score: "x" },
  ]);
  await first.stop();
  rocwatch.write("rocwatch.yaml", "models: { m: { positive: spam } }");
  const server = await rocwatch.serve();
  await page.goto(`${server.url}/rejects/`);
  const reasons = region(page, "Rejects by reason");
  await reasons
    .getByRole("row", { name: /label must be/ })
    .getByRole("button", { name: "Replay" })
    .click();
  await expect(reasons).toContainText("Replayed 2: 2 accepted, 0 still rejected.");
  await expect(reasons.getByRole("row")).toHaveCount(2);
  await expect
    .poll(async () => (await server.get("ingest")).rates.reduce((sum, rate) => sum + 5 * rate.predictions, 0))
    .toBeGreaterThan(1);
  await expect(region(page, "Rate").getByLabel("Events a second")).toBeVisible();
});

test("every page fits a phone and passes axe in both themes, with 500 models and no outside request", async ({
  rocwatch,
  page,
}) => {
  test.slow();
  const server = await rocwatch.serve();
  const events = incident();
  const few = Array.from({ length: 60 }, (_, id) => ({ id, time: Date.now() - 60_000 * id }));
  await server.post([
    ...events,
    ...rescored(events.slice(6000), { seed: 3, gap: 2.2, version: "<i>v2</i>".repeat(12), shadow: true }),
    ...few.map((event) => ({ ...event, model: "amounts", value: event.id, label: event.id + (event.id % 7) })),
    ...few.map((event) => ({
      ...event,
      model: "classes",
      prediction: `c${event.id % 30}`,
      label: `c${event.id % 28}`,
    })),
    ...Array.from({ length: 500 }, (_, i) => ({ model: `${i} ${"long".repeat(i % 45)}`, score: 0.5 })),
    { model: MODEL, score: "none" },
  ]);
  await expect.poll(async () => (await server.get("alerts")).alerts.length).toBeGreaterThan(0);
  const faults = [];
  page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  const pages = [
    ["/", "Worst first"],
    [`/model/?${NAME}`, "Calibration"],
    ["/model/?name=amounts", "Predicted against actual"],
    ["/model/?name=classes", "Classes"],
    [`/compare/?${NAME}`, "Every metric, side by side"],
    ["/alerts/", "Firing"],
    ["/ingest/", "Rejects by reason"],
  ];
  for (const [path, last] of pages) {
    await page.goto(server.url + path);
    await expect(region(page, last)).toBeVisible();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 390],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 900 });
      await expect(page.locator("html")).toContainClass(colorScheme);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      // The default mode copies every result to a second page, which only matters for frames from other origins.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        // Further rows of a table repeat the markup of the first thirty.
        .exclude("tbody tr:nth-child(n + 31)")
        .options({ resultTypes: ["violations"] })
        .analyze();
      expect(violations.map(({ id, nodes }) => `${path} ${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
    }
  }
  await page.goto(server.url);
  await page.getByLabel("Find a model").fill("模型");
  await expect(region(page, "Worst first").getByRole("link")).toHaveText([MODEL]);
  expect(faults).toEqual([]);
});

test("a panel that fails says so and can be retried, and the rest of the page stays", async ({ rocwatch, page }) => {
  const server = await rocwatch.serve();
  await server.post([{ model: "m", id: 1, value: 3, label: 1 }]);
  await page.route("**/api/v1/worst*", (route) => route.fulfill({ status: 500, json: { error: "it broke" } }));
  await page.goto(`${server.url}/model/?name=m`);
  const panel = region(page, "Worst predictions");
  await expect(panel).toContainText("it broke");
  // Pausing fixes the range, and a panel without an answer then asks once more.
  const askedAgain = page.waitForResponse(/worst\?.*to=20/);
  await page.getByRole("button", { name: "Live" }).click();
  await askedAgain;
  await page.unrouteAll();
  await panel.getByRole("button", { name: "Try again" }).click();
  await expect(panel).toContainText("+2.00");

  await page.route("**/api/v1/metrics*", (route) => route.fulfill({ status: 500, json: { error: "it broke" } }));
  await page.getByRole("button", { name: "Paused" }).click();
  await expect(page.getByText("Some figures could not be refreshed")).toBeVisible();
  await expect(page.getByRole("figure", { name: "RMSE" })).toContainText("2.00");
});
