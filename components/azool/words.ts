/** The game in words, for the status line, the move log and screen readers. Factories and lines count from 1. */
import type { Step } from "../../engine/azool/game.ts";
import {
  lineRefusal,
  type Move,
  type Preview,
  previewMove,
  type TilePick,
  tilesAt,
} from "../../engine/azool/moves.ts";
import { type ScoreStep, standings, winners } from "../../engine/azool/scoring.ts";
import type { Board, State } from "../../engine/azool/state.ts";
import {
  type Color,
  COLORS,
  countOf,
  floorCost,
  ROWS,
  TILE_NAMES,
  wallColumn,
} from "../../engine/azool/tiles.ts";
import { holderAt, moverOf, type Occupant } from "../site/occupants.ts";
import { say } from "../../words/say.ts";
import { sayList } from "../../words/intl.ts";

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** The arguments of `TILES` in a message. The next two add those of `SOURCE` and `TARGET`. */
export function tileFacts(count: number, color: Color): { count: number; color: string } {
  return { count, color: TILE_NAMES[color] };
}

type PickFacts = ReturnType<typeof tileFacts> & { center: boolean; factory: number };

export function pickFacts(state: State, { from, color }: TilePick): PickFacts {
  const center = from === "center";
  return {
    ...tileFacts(countOf(tilesAt(state, from), color), color),
    center,
    factory: center ? 0 : from + 1,
  };
}

export function moveFacts(before: State, move: Move): PickFacts & { floor: boolean; line: number } {
  const { to } = move, floor = to === "floor";
  return { ...pickFacts(before, move), floor, line: floor ? 0 : to + 1 };
}

/** Whom a sentence is about, after `toldApart`. A reader who has given a name is called by it. */
export function subject({ name }: Pick<Occupant, "name">): { you: boolean; name: string } {
  return { you: name === say.site.seat.you, name };
}

export function previewText({ placed, spilled, takesMarker, fillsLine, cost }: Preview): string {
  const what = !takesMarker ? "tiles" : spilled > 0 ? "both" : "marker";
  return [
    placed > 0 && (fillsLine ? say.azool.fills : say.azool.adds({ count: placed })),
    (spilled > 0 || takesMarker) &&
    say.azool.drops({ what, count: spilled, free: cost === 0, change: signed(-cost) }),
  ].filter(Boolean).join(" ");
}

/** For a line that cannot take `color`. */
export function refusalText(board: Board, row: number, color: Color): string {
  const held = TILE_NAMES[board.lines[row].color ?? color];
  return say.azool.refusals[lineRefusal(board, row, color)!]({
    size: row + 1,
    color: TILE_NAMES[color],
    held,
  });
}

export function lineText({ lines }: Board, row: number): string {
  const { color, count } = lines[row], line = row + 1;
  return color === null
    ? say.azool.emptyLine({ line })
    : say.azool.line({ line, ...tileFacts(count, color) });
}

export function floorText({ floor: { length: count } }: Board): string {
  return count === 0 ? say.azool.emptyFloor : say.azool.floor({ count, change: signed(-floorCost(count)) });
}

export function wallText({ wall }: Board): string {
  const rows = ROWS.flatMap((row) => {
    const tiles = COLORS.filter((color) => wall[row][wallColumn(row, color)])
      .map((color) => say.azool.wallTile({ color: TILE_NAMES[color], column: wallColumn(row, color) + 1 }));
    return tiles.length > 0
      ? say.azool.wallRow({ row: row + 1, tiles: sayList(tiles, { style: "narrow" }) })
      : [];
  });
  return rows.length > 0 ? [say.azool.wall, ...rows].join(" ") : say.azool.emptyWall;
}

export function scoreText(step: ScoreStep): string {
  const change = signed(step.points);
  if (step.kind === "floor") return say.azool.floorSpace({ space: step.space + 1, change });
  const across = step.across.length, down = step.down.length;
  if (across > 1) return (down > 1 ? say.azool.runs : say.azool.runAcross)({ across, down, change });
  return down > 1 ? say.azool.runDown({ down, change }) : say.azool.loneTile({ change });
}

export function outcomeText(state: State, players: readonly Occupant[]): string {
  const won = winners(state).map((seat) => players[seat]), others = won.filter(({ you }) => !you);
  const you = others.length < won.length;
  if (won.length === 1) return say.azool.wins({ you, name: won[0].name });
  return say.azool.sharedWin({ you, names: sayList(others.map(({ name }) => name)) });
}

/** The number of the last move among `steps`, counted from 0. */
export function lastMoveIn(steps: readonly Step[]): number {
  return steps.filter(({ kind }) => kind === "move").length - 1;
}

/** Tells the last of a game's `steps`. */
export function stepText(steps: readonly Step[], occupants: readonly Occupant[]): string {
  const step = steps.at(-1)!, { state } = step, before = steps.at(-2)?.state;
  const move = lastMoveIn(steps), players = occupants.map((player) => holderAt(player, move));
  const { round } = state;
  if (step.kind === "deal" || !before) return say.azool.logDeal({ round, ...subject(players[state.first]) });
  if (step.kind === "move") {
    const { spilled, takesMarker, cost } = previewMove(before, step.move);
    return say.azool.logMove({
      ...subject(moverOf(occupants[step.seat], move)),
      ...moveFacts(before, step.move),
      marker: takesMarker,
      spills: spilled > 0 && step.move.to !== "floor",
      dropped: spilled,
      free: cost === 0,
      change: signed(-cost),
    });
  }
  const scores = state.boards.map(({ score }, seat) =>
    say.azool.logScore({
      ...subject(players[seat]),
      score,
      change: signed(score - before.boards[seat].score),
    })
  );
  const text = say.azool.logRound({ round, scores: sayList(scores, { style: "narrow" }) });
  if (state.phase !== "over") return text;
  const totals = standings(state).map(({ total }, seat) =>
    say.azool.logTotal({ ...subject(players[seat]), score: total })
  );
  return `${text} ${say.azool.logEnd({ scores: sayList(totals, { style: "narrow" }) })}`;
}
