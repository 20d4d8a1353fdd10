/** The outlines that a board's picture is made of. */
import { SYMBOLS } from "../../../engine/symbols.ts";
import type { Polygon } from "./canvas.ts";

/** Part of an ellipse, clockwise. Angles are in turns from the right. */
function arc(x: number, y: number, rx: number, ry: number, from: number, to: number): Polygon {
  const steps = Math.ceil(Math.abs(to - from) * Math.max(32, rx));
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = 2 * Math.PI * (from + (to - from) * i / steps);
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });
}

export function disc(x: number, y: number, radius: number): Polygon {
  return arc(x, y, radius, radius, 0, 1);
}

export function roundedBox(x: number, y: number, width: number, height: number, r: number): Polygon {
  return [
    ...arc(x + width - r, y + height - r, r, r, 0, 0.25),
    ...arc(x + r, y + height - r, r, r, 0.25, 0.5),
    ...arc(x + r, y + r, r, r, 0.5, 0.75),
    ...arc(x + width - r, y + r, r, r, 0.75, 1),
  ];
}

/** Follows the relative SVG commands that the symbols use. Their only arcs are half circles. */
function trace(path: string): Polygon[] {
  const polygons: Polygon[] = [];
  let x = 0, y = 0;
  for (const [, command, rest] of path.matchAll(/([a-z])([^a-z]*)/g)) {
    const n = rest.match(/-?(\d*\.\d+|\d+)/g)?.map(Number) ?? [];
    if (command === "m") polygons.push([]);
    const polygon = polygons.at(-1)!;
    if (command === "z") [x, y] = polygon[0];
    else if (command === "h") polygon.push([x += n[0], y]);
    else if (command === "v") polygon.push([x, y += n[0]]);
    else if (command === "a") {
      const from = Math.atan2(-n[6], -n[5]) / (2 * Math.PI);
      polygon.push(...arc(x + n[5] / 2, y + n[6] / 2, n[0], n[1], from, from + (n[4] ? 0.5 : -0.5)));
      x += n[5];
      y += n[6];
    } else if (command === "m" || command === "l") {
      for (let i = 0; i < n.length; i += 2) polygon.push([x += n[i], y += n[i + 1]]);
    } else throw new Error(`A symbol uses the path command ${command}, which pictures cannot draw.`);
  }
  return polygons;
}

const SYMBOL_OUTLINES = SYMBOLS.map(trace);

/** A color's symbol, for a cell of side `size` centered on x, y. */
export function symbol(color: number, x: number, y: number, size: number): Polygon[] {
  return SYMBOL_OUTLINES[color].map((polygon) => polygon.map(([u, v]) => [x + u * size, y + v * size]));
}

/** The pen strokes of the letters in the names of the site and of Azool, one unit high, so that no font is needed. */
const LETTERS: Record<string, Polygon[]> = {
  C: [arc(0.45, 0.5, 0.45, 0.51, 0.14, 0.86)],
  O: [arc(0.45, 0.5, 0.45, 0.51, 0, 1)],
  L: [[[0, 0], [0, 1], [0.52, 1]]],
  R: [[[0, 1], [0, 0], ...arc(0.34, 0.28, 0.3, 0.28, -0.25, 0.25), [0, 0.56]], [[0.33, 0.56], [0.64, 1]]],
  M: [[[0, 1], [0, 0], [0.44, 0.66], [0.88, 0], [0.88, 1]]],
  A: [[[0, 1], [0.4, 0], [0.8, 1]], [[0.14, 0.72], [0.66, 0.72]]],
  T: [[[0, 0], [0.7, 0]], [[0.35, 0], [0.35, 1]]],
  Z: [[[0, 0], [0.68, 0], [0, 1], [0.68, 1]]],
  H: [[[0, 0], [0, 1]], [[0.7, 0], [0.7, 1]], [[0, 0.5], [0.7, 0.5]]],
};

/** A word in capitals of height `size`, centered on x, with its top at y. */
export function word(text: string, x: number, y: number, size: number): Polygon[] {
  const strokes: Polygon[] = [];
  let width = 0;
  for (const [i, letter] of [...text].entries()) {
    const left = i === 0 ? 0 : width + ({ AT: 0.14, LO: 0.3, TC: 0.3 }[text[i - 1] + letter] ?? 0.4);
    strokes.push(...LETTERS[letter].map((stroke): Polygon => stroke.map(([u, v]) => [left + u, v])));
    width = left + Math.max(...LETTERS[letter].flat().map(([u]) => u));
  }
  const pen = size * 0.125;
  return strokes.flatMap((stroke) => {
    const points = stroke.map(([u, v]) => [x + (u - width / 2) * size, y + v * size]);
    return points.slice(1).map(([x1, y1], i) => {
      const [x0, y0] = points[i];
      const turn = Math.atan2(y1 - y0, x1 - x0) / (2 * Math.PI);
      return [
        ...arc(x1, y1, pen, pen, turn - 0.25, turn + 0.25),
        ...arc(x0, y0, pen, pen, turn + 0.25, turn + 0.75),
      ];
    });
  });
}
