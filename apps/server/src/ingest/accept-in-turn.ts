/**
 * Takes one body at a time, so that those waiting are held as bytes and are counted in the order they came.
 * When the store turns one away, so are all that were waiting, rather than each waiting as long again.
 */
export function inTurn<Body, Outcome extends object>(
  accept: (body: Body) => Promise<Outcome>,
): (body: Body) => Promise<Outcome> {
  let queue: Promise<unknown> = Promise.resolve();
  let lastRefusal: Outcome | undefined;
  return (body) => {
    const before = lastRefusal;
    const outcome = queue.then(async () => {
      if (lastRefusal && lastRefusal !== before) return lastRefusal;
      const result = await accept(body);
      if ("status" in result && result.status === 503) lastRefusal = result;
      return result;
    });
    queue = outcome.catch(() => {});
    return outcome;
  };
}
