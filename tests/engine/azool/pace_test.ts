import { assert } from "@std/assert";
import { HIDDEN_TAB, type Pace, pauseAfter, UNWATCHED, WATCHED } from "../../../engine/tables/pace.ts";

/** In the day after a table's last change. */
function looksInADay(pace: Pace): number {
  let looks = 0;
  for (let quiet = 0; quiet < 86_400_000; quiet += pauseAfter(quiet, pace)) looks++;
  return looks;
}

Deno.test("a hidden tab costs under 500 reads a day, with a stream or with one that keeps breaking", () => {
  assert(looksInADay(UNWATCHED) < 200);
  // Asking and opening a stream each read the device, the player and the table; then come a watch and a rereading.
  assert(looksInADay(HIDDEN_TAB) * 8 < 500);
});

Deno.test("a table in sight is read within 2 s throughout a turn, and less once it is quiet", () => {
  assert(pauseAfter(5 * 60_000, WATCHED) <= 1500);
  assert(looksInADay(WATCHED) < 3200);
});
