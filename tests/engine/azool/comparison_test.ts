import { assert, assertEquals } from "@std/assert";
import { reasonText } from "../../../components/azool/review/reason.ts";
import { startSpeaking } from "../../../server/site/language.ts";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { turnsOf } from "../../../engine/azool/game.ts";
import { applyMove, type Move, previewMove } from "../../../engine/azool/moves.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import type { Cause, Prospect } from "../../../engine/azool/review/cause.ts";
import { parseReviewLink } from "../../../engine/azool/review/link.ts";
import { tenths } from "../../../engine/azool/review/valuer.ts";
import { scoreRound, standings } from "../../../engine/azool/scoring.ts";
import type { State } from "../../../engine/azool/state.ts";
import { sum, wallColumn } from "../../../engine/azool/tiles.ts";
import { BLUE, board, playOut, position, RED } from "./support.ts";

startSpeaking();

/** A line as the rules play it. It throws unless the line is legal and ends the round. */
function follow(start: State, line: readonly Move[]) {
  let state = start;
  const takes = line.map((move) => {
    const take = { ...move, ...previewMove(state, move), seat: state.turn };
    state = applyMove(state, move);
    return take;
  });
  const scored = scoreRound(state);
  return { takes, ...scored, seats: standings(scored.state) };
}
type End = ReturnType<typeof follow>;

/** Whether what a cause says of `seat` happens in a line. */
function happens(cause: Cause, seat: number, { takes, state, seats }: End): boolean {
  const { color } = cause.pick;
  if (cause.kind === "bonus") return seats[seat][`${cause.goal}s`].includes(cause.index);
  if (cause.kind === "wall") return state.boards[seat].wall[cause.row][wallColumn(cause.row, color)];
  return takes.some((take) => take.seat === seat && take.color === color && take.cost >= cause.points);
}

function holds(prospect: Prospect, mover: number, { state }: End): boolean {
  if (prospect.kind === "marker") return state.first === mover;
  if (!("seat" in prospect)) return (state.phase === "over") === (prospect.kind === "ends");
  const { wall, lines } = state.boards[prospect.seat], { row, color } = prospect;
  const has = prospect.kind === "tile"
    ? wall[row][wallColumn(row, color)]
    : lines[row].color === color && lines[row].count === prospect.held;
  return has === ((prospect.seat === mover) !== (prospect.kind === "stuck"));
}

Deno.test("the parts add up to the loss, and the largest has a cause that holds of one line alone", () => {
  const seen = new Set<string>();
  const games = [2, 3, 4].flatMap((players) => [
    playOut(players, "careless"),
    ...["a", "b"].map((seed) => playOut(players, seed, (state) => chooseMove(state, "bot3"))),
  ]);
  for (const { state, played } of games.flatMap(({ game }) => turnsOf(game.record))) {
    const { choices, played: own, loss, line, comparison } = analyze(state, played, 3000), seat = state.turn;
    assertEquals(line[0], choices[0].move);
    const good = follow(state, line);
    if (loss === 0) continue;
    const { parts, reason, worse } = comparison!, bad = follow(state, worse);
    assertEquals(worse[0], played);
    assertEquals(tenths(sum(Object.values(parts))), loss);

    const gain = (points: (end: End) => number) => points(good) - points(bad);
    const wall = ({ steps }: End) =>
      sum(steps.map((step) => step.kind === "wall" && step.seat === seat ? step.points : 0));
    assertEquals(parts.wall, gain(wall));
    assertEquals(parts.wall + parts.floor, gain(({ seats }) => seats[seat].score));
    assertEquals(parts.bonus, gain(({ seats }) => seats[seat].bonus));
    assertEquals(
      parts.rival,
      gain(({ seats }) => -Math.max(...seats.toSpliced(seat, 1).map(({ total }) => total))),
    );
    if (choices[0].exact && own!.exact && good.state.phase === "over" && bad.state.phase === "over") {
      assertEquals(parts.later, 0);
      seen.add("exact");
    }

    assertEquals(parts[reason.part], Math.max(...Object.values(parts)));
    if (reason.part === "later") {
      const { prospect } = reason;
      if (prospect.kind !== "unseen") assert(holds(prospect, seat, good) && !holds(prospect, seat, bad));
      seen.add(prospect.kind);
    } else if (reason.cause) {
      const { cause } = reason, whose = reason.part === "rival" ? reason.seat : seat;
      const [within, without] = (whose === seat) === (cause.kind !== "floor") ? [good, bad] : [bad, good];
      assert(happens(cause, whose, within) && !happens(cause, whose, without));
      const { seat: taker, taken, color } = within.takes[cause.pick.step];
      assertEquals([taker, taken, color], [whose, cause.pick.taken, cause.pick.color]);
      seen.add(`${whose === seat ? "own" : "rival"} ${cause.kind}`);
    }
  }
  const kinds = [
    "own wall",
    "own floor",
    "own bonus",
    "rival wall",
    "rival floor",
    "tile",
    "started",
    "stuck",
    "exact",
  ];
  assertEquals(kinds.filter((kind) => !seen.has(kind)), []);
});

function explained(fragment: string) {
  const { transcript, move } = parseReviewLink(fragment), { state, played } = turnsOf(transcript)[move!];
  const comparison = analyze(state, played).comparison!;
  return [comparison.loss, comparison.parts, reasonText(comparison, ["Ann", "Bo"])];
}

Deno.test("a bonus that both moves earn is no reason", () => {
  assertEquals(
    explained(
      "#game=0.0134-0002-0011-1244-1233.201341430c13c22102003c30c14c24c4f_1.0134-0124-0134-1233-0122.320421124c00c12c3fc4f003203c14c31c4f_0.2344-0012-0014-2233-0124.041101203400322c24c40c32c14_1.0113-0244-0133-1234-0123.011142340231c03c10c22c33422c04c3fc1f_1.1224-0244-2233-3444-1334.342020221142410c4fc33c04c14c2f&move=47",
    ),
    [
      10,
      { wall: -2, floor: 12, bonus: 0, rival: 0, later: 0 },
      "It loses 12 points less on the floor: it avoids taking 5 yellow for −7.",
    ],
  );
});

Deno.test("fifteen points are not explained by one", () => {
  assertEquals(
    explained(
      "#game=0.0234-2224-0011-0134-1124.124340211c02413c41c20c34024c34c13c0fc42_1.1122-0003-0122-1134-2234.011421c30130212313c23c42c34c0f_1.0134-1344-0033-1222-0124.231322420c03c12c40134c41034c03c13c4f_0.0234-0124-0113-2444-1334.343200431101c12001c24c42c3f_0.0234-3333-2334-0001-0144.134304232410034c04c10c21c43&move=48",
    ),
    [
      15,
      { wall: -1, floor: 2, bonus: 0, rival: 14, later: 0 },
      "It takes 14 points from Bo: it stops 2 green from filling line 2, for 7.",
    ],
  );
});

Deno.test("a line from the second of two equal factories goes on with the first", () => {
  const tiles = [RED, RED, RED, BLUE];
  const state = position([board(), board()], { factories: [tiles, tiles, [], [], []] });
  const twin = { ...analyze(state).line[0], from: 1 }, { line } = analyze(state, twin);
  assertEquals(line[0], twin);
  assertEquals(follow(state, line).state.phase, "deal");
});
