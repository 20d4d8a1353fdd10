/** The online dealer has no seed, so these tests allow six standard deviations: a fair one fails once in ten million runs. */
import { assert } from "@std/assert";
import { secretDealer } from "../../../engine/azool/deal.ts";
import { newGame } from "../../../engine/azool/game.ts";
import { countOf } from "../../../engine/azool/tiles.ts";

function assertEven(draws: number[], outcomes: number, what: string): void {
  const expected = draws.length / outcomes, spread = 6 * Math.sqrt(expected * (1 - 1 / outcomes));
  for (let outcome = 0; outcome < outcomes; outcome++) {
    const count = countOf(draws, outcome);
    assert(
      Math.abs(count - expected) < spread,
      `${what} ${outcome} came ${count} times, not about ${expected}`,
    );
  }
}

Deno.test("the secret dealer draws each place in the bag equally often", () => {
  const random = secretDealer(1);
  for (const size of [3, 20]) {
    assertEven(Array.from({ length: 500 * size }, () => random(size)), size, "Place");
  }
});

Deno.test("online games deal every color, and start with every seat, equally often", () => {
  const openings = Array.from({ length: 600 }, () => newGame(4, secretDealer).state);
  assertEven(openings.map(({ first }) => first), 4, "Seat");
  for (const factory of [0, 8]) {
    assertEven(openings.flatMap(({ factories }) => factories[factory]), 5, "Color");
  }
});
