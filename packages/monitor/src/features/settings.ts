import type { ModelSettings } from "@rocwatch/config";

export interface FeatureSettings {
  names: readonly string[] | undefined;
  categorical: ReadonlySet<string>;
  ignore: ReadonlySet<string> | undefined;
}

/** Undefined under `features: false`. */
export function featureSettings({ features = true }: ModelSettings): FeatureSettings | undefined {
  if (features === false) return undefined;
  const { names, categorical, ignore } = features === true ? {} : features;
  return { names, categorical: new Set(categorical), ignore: ignore && new Set(ignore) };
}

/** Whether `ignore` lists this feature, or an object that it is nested in. */
export function isIgnored(name: string, { ignore = new Set() }: FeatureSettings): boolean {
  return ignore.has(name) || [...ignore].some((parent) => name.startsWith(`${parent}.`));
}
