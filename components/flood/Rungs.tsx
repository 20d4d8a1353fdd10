import type { JSX } from "preact";
import { fillOf, inkOn } from "../../engine/colors.ts";
import { type Climb, levelPath } from "../../engine/flood/climb.ts";
import { LEVELS } from "../../engine/flood/ladder.ts";
import { count } from "../../engine/words.ts";

/** The color of a level's tile once it is won. */
export function levelColor(level: number): number {
  return [4, 5, 2, 1, 3][level % 5];
}

export function tally({ won }: Climb): string {
  const stars = [...won.values()].reduce((sum, stars) => sum + stars, 0);
  return `${won.size} of ${LEVELS.length} levels won · ${stars} of ${3 * LEVELS.length} stars`;
}

/** The whole ladder in small, beside the board of level `here`. */
export function LadderProgress({ climb, here }: { climb: Climb; here: number }): JSX.Element {
  return (
    <nav class="rungs card" aria-labelledby="rungs">
      <h2 id="rungs" class="heading">Your ladder</h2>
      <p class="text-sm text-muted">{tally(climb)}</p>
      <ol>
        {LEVELS.map((level) => {
          const stars = climb.won.get(level), won = stars !== undefined, color = levelColor(level);
          return (
            <li key={level}>
              <a
                href={levelPath(climb, level)}
                aria-label={`Level ${level}${won ? ", won" : ""}`}
                aria-current={level === here || undefined}
                style={won ? `background:${fillOf(color)};color:${inkOn(color)}` : undefined}
              >
                {level}
              </a>
              {won && <span role="img" aria-label={count(stars, "star")}>{"★".repeat(stars)}</span>}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
