/** Where a chart's markers go, so that none covers another. */

export interface Wish {
  /** Where the marker's center would be if it were alone. */
  x: number;
  weight: number;
}

/** In each stretch one marker wide, the heaviest wish, or the first of equals. */
function thin<T extends Wish>(wishes: T[], left: number, right: number, room: number): T[] {
  const kept = new Map<number, T>();
  for (const wish of wishes) {
    const stretch = Math.min(room - 1, Math.floor((wish.x - left) / (right - left) * room));
    if (wish.weight > (kept.get(stretch)?.weight ?? -Infinity)) kept.set(stretch, wish);
  }
  return [...kept.values()];
}

/** Pushes each of `xs` right until it is clear of the one before, then left as far as `right` demands. */
function shove(xs: number[], size: number, left: number, right: number): number[] {
  let last = left - size / 2;
  return xs.map((x, i) => last = Math.min(Math.max(x, last + size), right - (xs.length - i - .5) * size));
}

/**
 * Gives each wish a `center` near its `x`, between `left` and `right` and at least `size` from the next. The wishes
 * are in order of `x`. If they cannot all fit, the lighter ones in a crowd are left out.
 */
export function placeMarkers<T extends Wish>(
  wishes: T[],
  size: number,
  left: number,
  right: number,
): (T & { center: number })[] {
  const room = Math.floor((right - left) / size);
  const kept = wishes.length > room ? thin(wishes, left, right, room) : wishes;
  const xs = kept.map(({ x }) => x);
  // Shoving from both sides and meeting halfway spreads a crowd evenly about its place.
  const rightward = shove(xs, size, left, right);
  const leftward = shove(xs.map((x) => -x).reverse(), size, -right, -left).map((x) => -x).reverse();
  return kept.map((wish, i) => ({ ...wish, center: (rightward[i] + leftward[i]) / 2 }));
}
