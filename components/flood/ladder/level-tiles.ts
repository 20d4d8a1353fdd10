/** What the ladder's page and its small copy beside a board have in common. */
import { fillOf, inkOn } from "../../../engine/colors.ts";
import type { Climb } from "../../../engine/flood/climb.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { say } from "../../../words/say.ts";

/** The style of a level's or a grade's tile once it is won. */
export function wonStyle(level: number): string {
  const color = [4, 5, 2, 1, 3][level % 5];
  return `background:${fillOf(color)};color:${inkOn(color)}`;
}

export function tally({ won }: Climb): string {
  const stars = [...won.values()].reduce((sum, stars) => sum + stars, 0);
  return say.ladder.tally({ won: won.size, levels: LEVELS.length, stars, allStars: 3 * LEVELS.length });
}
