/** Where to go once signed in. Anyone can write a link, so `next` is followed only within this site. */
export function destination({ search, origin }: { search: string; origin: string }): string {
  const next = new URLSearchParams(search).get("next") ?? "/";
  const url = URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  return url?.href.startsWith(`${origin}/`) && !url.pathname.startsWith("/sign-in") ? url.href : `${origin}/`;
}
