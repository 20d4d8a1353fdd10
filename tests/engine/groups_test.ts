import { assertEquals } from "@std/assert";
import { distinctNames, isSameName } from "../../engine/groups/names.ts";
import { type MemberView, rankBoard } from "../../engine/groups/view.ts";
import { pointsOf } from "../../engine/groups/weeks.ts";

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
  const all = members({ ada: [22, 40], bo: [-18, 20, -19], cy: [], di: [25, null, null, 30] });
  assertEquals(pointsOf(all.map(({ week }) => week!)), [10 + 1, 1 + 10 + 1, 0, 7 + 10]);
});

Deno.test("names are alike whatever their case, spacing and Unicode form", () => {
  const alike = [
    ["Mary Ann", "maryann", "MARY\u00a0ANN", "Ｍａｒｙ Ａｎｎ", "Mary\u200dAnn"],
    ["Zoë", "ZOE\u0308"],
    ["Zoe"],
    ["Strauß", "STRAUSS", "STRAUẞ"],
    ["Νίκος", "ΝΊΚΟΣ"],
    ["❤", "❤\ufe0f"],
  ];
  for (const names of alike) {
    for (const name of names) assertEquals(alike.flat().filter((other) => isSameName(name, other)), names);
  }
});

Deno.test("a repeated name takes the first number that is free", () => {
  assertEquals(distinctNames(["Sam", "sam", "Sam 2", "SAM", "Bo"]), ["Sam", "sam 3", "Sam 2", "SAM 4", "Bo"]);
});
