/** The settings of free play. */
import { InputError, quote } from "../errors.ts";
import { newSeed } from "../random.ts";
import { checkShape, type Shape, START_NAMES, startCell, startName } from "./board.ts";
import { makeBoardPath, parseShape } from "./path.ts";

/** Flood-It as most people know it. */
const CLASSIC = "22x22-6-bl";
const MAX_NUMBER_LENGTH = 20;

/** The remembered settings, or the classic ones where there are none or they cannot be read. */
export function rememberedShape(text: string | undefined): Shape {
  try {
    return parseShape(text ?? CLASSIC);
  } catch {
    return parseShape(CLASSIC);
  }
}

/** The settings that a form chose, over `base`, or undefined if it chose none. */
export function chosenShape(form: URLSearchParams, base: Shape): Shape | undefined {
  const numbers = ["width", "height", "colors"] as const;
  if (![...numbers, "start"].some((name) => form.has(name))) return undefined;
  const [width, height, colors] = numbers.map((name) => {
    const text = form.get(name)?.trim() || String(base[name]);
    // Full-width digits count. Normalizing a long text takes quadratic time.
    const digits = text.length <= MAX_NUMBER_LENGTH ? text.normalize("NFKC") : text;
    if (/^\d+$/.test(digits)) return Number(digits);
    throw new InputError("bad_shape", `The ${name} must be a whole number, not ${quote(text)}.`, {
      reason: "notWhole",
      name,
      text: quote(text),
    });
  });
  const text = form.get("start")?.trim().toLowerCase() || (startName(base) ?? "tl");
  const start = START_NAMES.find((name) => name === text);
  if (!start) {
    throw new InputError("bad_start", `The start is tl, tr, bl, br or c, not ${quote(text)}.`, {
      reason: "badCorner",
      text: quote(text),
    });
  }
  return checkShape({ width, height, colors, start: startCell(start, width, height) });
}

/** The path of a new board with these settings. With no move limit, any board can be won. */
export function newFreeBoard(shape: Shape): string {
  return makeBoardPath({ kind: "play", shape, seed: newSeed() });
}
