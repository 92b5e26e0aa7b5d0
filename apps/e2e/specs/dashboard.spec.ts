import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { mustSkip } from "@rocwatch/local-kafka";
import { missingBrowser } from "../support/browser.ts";
import { test } from "../support/product.ts";
import { traffic } from "../support/traffic.ts";

const DAY = 86_400_000;
const tile = (page, name) => page.getByRole("figure", { name, exact: true });

test.skip(mustSkip(missingBrowser));

test("an empty store shows a first event that works, and nothing is loaded from elsewhere", async ({
  rocwatch,
  page,
}) => {
  const server = await rocwatch.serve();
  const faults = [];
  page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(server.url);
  const command = await page.getByText(`curl ${server.url}/api/v1/events`).textContent();
  await server.post(JSON.parse(command.match(/-d '(.*)'/s)[1]));
  await page.getByRole("link", { name: "churn" }).click();
  await expect(tile(page, "AUC")).toContainText("1.000");
  await expect(page.getByRole("region", { name: "Rolling AUC" }).locator("circle").first()).toBeVisible();
  expect(faults).toEqual([]);
});

test("each state has its own words, and users' text stays text", async ({ rocwatch, page }) => {
  const server = await rocwatch.serve();
  const model = "<b>模型/α</b> & co?";
  await server.post([
    { model, id: 1, score: 0.2, time: Date.now() - 9 * DAY },
    { model, score: "<img src=x>" },
  ]);
  await page.goto(`${server.url}/model/?name=${encodeURIComponent(model)}&from=now-24h`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(model);
  await expect(page.getByText("Stale")).toBeVisible();
  await page.getByRole("link", { name: "Show all its data" }).click();
  await expect(page.getByText("Waiting for labels")).toBeVisible();
  await server.post([{ model, id: 1, label: 0 }]);
  await expect(tile(page, "AUC")).toHaveText("AUC—Labels of one class only");

  await page.getByRole("link", { name: "Rejects" }).click();
  await expect(page.getByText('score must be a finite number, got "<img src=x>"')).toBeVisible();
  await page.goto(`${server.url}/model/?name=nobody`);
  await expect(page.getByText("No predictions have come for a model named “nobody”")).toBeVisible();
});

test("the range and the version live in the URL, dragging zooms, and Back undoes it", async ({ rocwatch, page }) => {
  const server = await rocwatch.serve();
  const days = { model: "m", from: Date.now() - 3 * DAY, to: Date.now(), length: 3000, gap: 1.5 };
  await server.post([
    ...traffic({ ...days, seed: 1, version: "a" }),
    ...traffic({ ...days, seed: 2, version: "b", shadow: true }),
  ]);
  await page.goto(`${server.url}/model/?name=m`);
  await page.getByLabel("Time range").selectOption("Last 7 days");
  await expect(tile(page, "Predictions")).toContainText("3,000");
  const chart = page.getByRole("region", { name: "Rolling AUC" });
  await expect(chart.locator("path.recharts-line-curve[name]")).toHaveCount(2);
  for (const name of ["ROC curve", "Precision-recall curve"]) {
    await expect(page.getByRole("region", { name }).locator("path.recharts-line-curve")).toHaveCount(2);
  }

  const { x, y, width } = await chart.boundingBox();
  await page.mouse.move(x + 0.7 * width, y + 150);
  await expect(chart.getByText(/n = \d+/).first()).toBeVisible();
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 150, { steps: 10 });
  await expect(chart.locator(".selection")).toBeVisible();
  await page.mouse.up();
  await expect(page).toHaveURL(/from=20\d\d-.*to=20\d\d-/);
  await expect(tile(page, "Predictions")).not.toContainText("3,000");
  await page.goBack();
  await page.getByLabel("Version", { exact: true }).selectOption("b");
  await expect(page).toHaveURL(/from=now-7d&to=now&version=b$/);
  await page.reload();
  await expect(chart.locator("path.recharts-line-curve[name]")).toHaveAttribute("name", "b");
});

test("updates can be paused, and a lost server is shown and found again", async ({ rocwatch, page }) => {
  const server = await rocwatch.serve();
  const event = { model: "m", value: 3, label: 1 };
  await server.post([event]);
  await page.goto(`${server.url}/model/?name=m`);
  await expect(tile(page, "RMSE")).toContainText("2.00");
  await page.getByRole("button", { name: "Live" }).click();
  await expect(page.getByRole("button", { name: "Paused" })).toBeVisible();
  // A live page in a second tab updates twice, so the paused one has had time to.
  const live = await page.context().newPage();
  await live.goto(`${server.url}/model/?name=m`);
  await expect(tile(live, "Predictions")).toHaveText("Predictions1");
  for (const count of [2, 3]) {
    await server.post([event]);
    await expect(tile(live, "Predictions")).toHaveText(`Predictions${count}`);
  }
  await live.close();
  await expect(tile(page, "Predictions")).toHaveText("Predictions1");
  await page.getByRole("button", { name: "Paused" }).click();
  await expect(tile(page, "Predictions")).toHaveText("Predictions3");

  await server.stop();
  await expect(page.getByText("The server does not answer")).toBeVisible();
  await expect(tile(page, "RMSE")).toContainText("2.00");
  await (await rocwatch.serve([], { port: server.port })).post([event]);
  await expect(tile(page, "Predictions")).toHaveText("Predictions4");
  await expect(page.getByText("The server does not answer")).toBeHidden();
});

test("the demo has its alerts and their causes, and keeps moving, and leaves the user's store alone", async ({
  rocwatch,
  page,
}) => {
  // On two busy cores the demo's history can take over a minute to load.
  test.slow();
  const server = await rocwatch.serve(["--demo", "--store", "mine.db"]);
  await page.goto(server.url);
  const alerts = page.getByRole("region", { name: "Firing alerts" }).getByRole("listitem");
  for (const [model, finding] of [
    ["demo-credit · v1", /A feature broke: income has jumped/],
    ["demo-fraud · v2", /AUC fell.*currency = BRL/],
    ["demo-delivery-time · v1", /RMSE rose.*zone = harbour/],
  ])
    await expect(alerts.filter({ hasText: model }).filter({ hasText: finding })).toBeVisible({ timeout: 150_000 });
  await alerts.filter({ hasText: "demo-fraud" }).getByRole("link", { name: "Show on chart" }).click();
  const line = page.getByRole("region", { name: "Rolling AUC" }).locator('path.recharts-line-curve[name="v2"]');
  await expect(line).not.toHaveAttribute("d", await line.getAttribute("d"));
  await page.getByRole("link", { name: "Models" }).click();
  const count = page.getByRole("row", { name: "demo-ticket-router" }).locator("td:nth-child(6) span");
  await expect(count).not.toHaveAttribute("title", await count.getAttribute("title"));
  expect(await server.stop()).toBe(0);
  expect(["mine.db", ".rocwatch"].filter((name) => existsSync(join(rocwatch.folder, name)))).toEqual([]);
});

test("a range whose labels may still come looks provisional, and has an estimate", async ({ rocwatch, page }) => {
  rocwatch.write("rocwatch.yaml", "models: { m: { labels: { within: 2d } } }");
  const server = await rocwatch.serve();
  const events = traffic({ model: "m", seed: 1, from: Date.now() - 6 * DAY, to: Date.now(), length: 6000, gap: 1.5 });
  await server.post([
    ...events.map((event, i) => (i < 4500 ? event : { ...event, label: null })),
    { model: "m", id: "lost", label: 1 },
  ]);
  await page.goto(`${server.url}/model/?name=m&metric=auc&from=now-40h`);
  await expect(page.getByText("Provisional: labels may still come")).toBeVisible();
  const chart = page.getByRole("region", { name: "Rolling AUC" });
  await expect(chart.locator(".estimate path")).toBeVisible();
  await expect(chart).toContainText("cannot see a change in what the scores mean");
  await expect(page.getByRole("region", { name: "Labels", exact: true })).toContainText(
    /Coverage75\.0%.*Matched no prediction1$/,
  );
  await page.getByLabel("Time range").selectOption("Last 7 days");
  await expect(page.getByText(/From .* where labels are settled/)).toBeVisible();
  await expect(tile(page, "Predictions").last()).toHaveText(/^Predictions(4,00\d|3,99\d)$/);
  await expect(chart.getByText("Provisional", { exact: true })).toBeVisible();
});
