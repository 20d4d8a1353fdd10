/** A comparison in words. Lines, rows and columns count from 1. */
import type { Cause, Prospect } from "../../../engine/azool/review/cause.ts";
import type { Comparison } from "../../../engine/azool/review/comparison.ts";
import { TILE_NAMES } from "../../../engine/azool/tiles.ts";
import { say } from "../../../words/say.ts";
import { subject, tileFacts } from "../words.ts";

/** The arguments of `RIVAL` in a message. */
function rivalFacts(name = ""): { who: string; name: string } {
  return { who: !name ? "rival" : subject({ name }).you ? "you" : "named", name };
}

/** Without a `rival`, the cause is on the mover's own board. */
function causeText(points: number, cause: Cause, rival?: ReturnType<typeof rivalFacts>): string {
  const messages = rival ? say.azoolReasons.rival : say.azoolReasons.own;
  const facts = {
    points,
    worth: cause.points,
    ...tileFacts(cause.pick.taken, cause.pick.color),
    ...rival ?? rivalFacts(),
  };
  if (cause.kind === "floor") return messages.floor(facts);
  if (cause.kind === "wall") return messages.wall({ ...facts, line: cause.row + 1 });
  return messages.bonus({
    ...facts,
    goal: cause.goal,
    place: cause.index + 1,
    goalColor: TILE_NAMES[cause.index],
  });
}

function laterText(points: number, prospect: Prospect, mover: number, names: readonly string[]): string {
  if (!("seat" in prospect)) return say.azoolReasons.later[prospect.kind]({ points });
  const { kind, seat, row, color } = prospect, tiles = tileFacts(kind === "tile" ? 1 : prospect.held, color);
  const messages = seat === mover ? say.azoolReasons.laterOwn : say.azoolReasons.laterRival;
  return messages[kind]({ points, line: row + 1, ...tiles, ...rivalFacts(names[seat]) });
}

/** `names` are by seat. A seat without one is "your rival". */
export function reasonText({ seat, reason }: Comparison, names: readonly string[]): string {
  const { points } = reason;
  if (reason.part === "later") return laterText(points, reason.prospect, seat, names);
  const rival = reason.part === "rival" ? rivalFacts(names[reason.seat]) : undefined;
  if (reason.cause) return causeText(points, reason.cause, rival);
  return rival ? say.azoolReasons.harm({ points, ...rival }) : say.azoolReasons.floor({ points });
}

/** Why a hint's move is better than the next best. */
export function hintText(comparison: Comparison | undefined, names: readonly string[]): string {
  if (!comparison) return say.azoolReasons.unbeaten;
  return `${say.azoolReasons.margin({ points: comparison.loss })} ${reasonText(comparison, names)}`;
}
