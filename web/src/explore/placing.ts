import type { Mention } from "../ui/links";

/** `from` is the node whose ties brought it into the picture. The centre has none. */
export type Drawn = Mention & { from?: string };

const LINE_PIXELS = 30;

/**
 * The centre's ties fan out to its left and right, and theirs further out. Each name then has a line of its
 * own, where a force layout piles long titles on each other. A node must follow the one that it is from.
 */
export function place(nodes: Map<string, Drawn>, nameWidth: number) {
  const [centre = "", ...others] = nodes.keys();
  const nearest = others.filter((key) => nodes.get(key)?.from === centre).length;
  const columns = new Map([[centre, 0]]);
  for (const [at, key] of others.entries()) {
    const inner = columns.get(nodes.get(key)?.from ?? "") ?? 0;
    columns.set(key, inner + (Math.sign(inner) || (at < nearest / 2 ? -1 : 1)));
  }
  const places = new Map<string, { x: number; y: number }>();
  for (const [column, keys] of Map.groupBy(columns.keys(), (key) => columns.get(key) ?? 0)) {
    for (const [at, key] of keys.entries()) {
      const line = at - (keys.length - 1) / 2;
      const bow = Math.cos((2 * line) / keys.length);
      const out = 1.3 * (Math.abs(column) - 1) + 0.55 * bow;
      places.set(key, { x: Math.sign(column) * out * nameWidth, y: line * LINE_PIXELS });
    }
  }
  return places;
}
