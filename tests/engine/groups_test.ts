import { assertEquals } from "@std/assert";
import { type MemberView, rankBoard, rankWeek } from "../../engine/groups/view.ts";

/** A negative count is an assisted win. */
const score = (moves: number | null) => ({
  moves: moves && Math.abs(moves),
  assisted: moves! < 0,
  retried: false,
});

function members(weeks: Record<string, (number | null)[]>): MemberView[] {
  return Object.entries(weeks).map(([name, days], id) => ({
    id,
    name,
    you: false,
    ...score(days[0]),
    week: Array.from({ length: 7 }, (_, day) => score(days[day] ?? null)),
  }));
}

Deno.test("a scoreboard ranks by moves, with ties sharing a place and assisted wins last", () => {
  const ranked = rankBoard(members({ ada: [25], bo: [-18], cy: [null], di: [22], ed: [25] }));
  assertEquals(ranked.map(({ member, place }) => `${place} ${member.name}`), [
    "1 di",
    "2 ada",
    "2 ed",
    "4 bo",
  ]);
});

Deno.test("a week scores each day against the day's best unassisted win", () => {
  const ranked = rankWeek(members({ ada: [22, 40], bo: [-18, 20, -19], cy: [], di: [25, null, null, 30] }));
  assertEquals(ranked.map(({ member, points }) => [member.name, points]), [
    ["di", 7 + 10],
    ["bo", 1 + 10 + 1],
    ["ada", 10 + 1],
    ["cy", 0],
  ]);
});
