import { assert, assertEquals, assertThrows } from "@std/assert";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { parseEntry } from "../../../engine/azool/practice/entry.ts";
import { makePosition, parsePosition } from "../../../engine/azool/practice/link.ts";
import { POSITIONS } from "../../../engine/azool/practice/positions.ts";
import {
  afterTry,
  dueMistake,
  GRADES,
  MAX_MISTAKES,
  merged,
  NO_PROGRESS,
  standingOf,
  withMistakes,
} from "../../../engine/azool/practice/progress.ts";
import { gradeOf, PROOF_NODES } from "../../../engine/azool/practice/sifting.ts";
import { dayPosition, findInStock } from "../../../engine/azool/practice/stock.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { InputError } from "../../../engine/errors.ts";
import { addDays } from "../../../engine/flood/daily.ts";
import { seededRandom } from "../../../engine/random.ts";
import { azoolGame } from "../../server/support.ts";

const mistake = (id: string) => ({ id, position: `position ${id}` });

Deno.test("in a sample of each grade, one move leads by 3 points, also with ten times the search", () => {
  assertEquals(POSITIONS.length, GRADES);
  POSITIONS.forEach((entries, index) => {
    for (const entry of entries.filter((_, i) => i % 20 === 7)) {
      const { state } = parseEntry(entry), { move } = analyze(state).choices[0];
      for (const nodes of [undefined, PROOF_NODES]) {
        const [best, next] = analyze(state, undefined, nodes).choices;
        assertEquals(best.move, move, entry);
        assert(best.value - next.value > 2.99, entry);
      }
      assertEquals(gradeOf(state, move), index + 1, entry);
    }
  });
});

Deno.test("every position of the stock has a link that finds it again", () => {
  POSITIONS.forEach((entries, index) => {
    for (const entry of entries) {
      const { record } = parsePosition(makePosition(parseEntry(entry).record));
      assertEquals(findInStock(record), { entry, grade: index + 1 });
    }
  });
});

Deno.test("a link holds any position, and none that is cut short passes for another", () => {
  for (const players of [2, 4]) {
    const { record } = azoolGame("otter", players);
    for (let moves = 0; moves < moveCount(record); moves++) {
      const transcript = transcriptUpTo(record, moves), text = makePosition(transcript);
      for (const pasted of [text, `${text}).`, ` ${text.toUpperCase()}\n`]) {
        assertEquals(parsePosition(pasted).record, transcript);
      }
      if (moves % 11 > 0) continue;
      for (let end = 0; end < text.length; end++) {
        assertThrows(() => parsePosition(text.slice(0, end)), InputError);
      }
    }
    assertThrows(() => parsePosition(makePosition(record)), InputError, "The game is over.");
  }
});

Deno.test("the days' positions differ, and rise in grade from Monday to Sunday", () => {
  const positions = Array.from({ length: 70 }, (_, day) => dayPosition(addDays("2026-12-28", day)));
  assertEquals(new Set(positions).size, 70);
  const grades = positions.slice(0, 7).map((text) => findInStock(parsePosition(text).record)!.grade);
  assertEquals(grades, [1, 2, 2, 3, 3, 4, 5]);
});

Deno.test("a mistake that is missed rests, and one that is solved stays away", () => {
  let progress = withMistakes(NO_PROGRESS, [mistake("a")]);
  const due = [];
  for (const id of ["a", "x", "y", "z"]) {
    progress = afterTry(progress, { id, solved: false });
    due.push(dueMistake(progress)?.id);
  }
  assertEquals(due, [undefined, undefined, undefined, "a"]);
  const solved = afterTry(progress, { id: "a", solved: true });
  assertEquals(withMistakes(solved, [mistake("a")]).mistakes, []);
  assertEquals([merged(progress, solved).mistakes, merged(solved, progress).mistakes], [[], []]);
});

Deno.test("progress stays bounded, and each change can be made twice", () => {
  const random = seededRandom("practice");
  let progress = NO_PROGRESS;
  for (let i = 0; i < 1500; i++) {
    const added = [mistake(`m${i}`)];
    progress = withMistakes(progress, added);
    assertEquals(withMistakes(progress, added), progress);
    const id = random(2) ? `m${i - random(5)}` : `s${random(900)}`;
    const first = { id, grade: standingOf(progress).grade, solved: random(3) > 0 };
    progress = afterTry(progress, first);
    assertEquals(afterTry(progress, first), progress);
  }
  assertEquals(standingOf(progress).grade, GRADES);
  assert(progress.mistakes.length <= MAX_MISTAKES);
  assertEquals([progress.tried.length, progress.mended.length], [500, 200]);
});
