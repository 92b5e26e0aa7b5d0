import { expect, test } from "vitest";
import { destination } from "./destination.ts";

const origin = "http://localhost:4750";

test.each([
  ["/model/?name=a%26b&from=now-1h", "/model/?name=a%26b&from=now-1h"],
  ["", "/"],
  ["https://elsewhere.example/", "/"],
  ["//elsewhere.example/", "/"],
  ["/\\elsewhere.example/", "/"],
  ["javascript:alert(1)", "/"],
  [`blob:${origin}/1`, "/"],
  ["http://[", "/"],
  ["/sign-in/?next=/", "/"],
])("next=%s leads to %s", (next, path) => {
  expect(destination({ origin, search: `?${new URLSearchParams({ next })}` })).toBe(origin + path);
});
