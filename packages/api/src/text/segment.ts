/** A segment is written `name:value`, and only its value may have a colon. */
export function splitSegment(segment: string): [name: string, value: string] {
  const colon = segment.indexOf(":");
  return [segment.slice(0, colon), segment.slice(colon + 1)];
}
