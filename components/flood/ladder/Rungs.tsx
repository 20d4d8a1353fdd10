import type { JSX } from "preact";
import type { Session } from "../../../browser/flood/session.ts";
import { type Climb, levelPath } from "../../../engine/flood/climb.ts";
import { LEVELS } from "../../../engine/flood/ladder.ts";
import { gradeOf, GRADES, type Solved, WINS_TO_RISE, winsAt } from "../../../engine/flood/puzzles.ts";
import { GradeWins } from "../puzzles/GradeProgress.tsx";
import { tally, wonStyle } from "./level-tiles.ts";
import { say } from "../../../words/say.ts";

function LevelRungs({ climb, here }: { climb: Climb; here: number }): JSX.Element {
  return (
    <>
      <h2 id="rungs" class="heading">{say.ladder.yourLadder}</h2>
      <p class="text-sm text-muted">{tally(climb)}</p>
      <ol class="grid-cols-7">
        {LEVELS.map((level) => {
          const stars = climb.won.get(level), won = stars !== undefined;
          return (
            <li key={level}>
              <a
                href={levelPath(climb, level)}
                aria-label={won ? say.ladder.levelWon({ level }) : say.boards.level({ level })}
                aria-current={level === here || undefined}
                style={won ? wonStyle(level) : undefined}
              >
                {level}
              </a>
              {won && <span role="img" aria-label={say.ladder.stars({ stars })}>{"★".repeat(stars)}</span>}
            </li>
          );
        })}
      </ol>
    </>
  );
}

function GradeRungs({ solved, here }: { solved: Solved; here: number }): JSX.Element {
  return (
    <>
      <h2 id="rungs" class="heading">{say.ladder.yourGrades}</h2>
      <ol class="grid-cols-5">
        {GRADES.map((grade) => {
          const open = grade <= gradeOf(solved), wins = winsAt(solved, grade);
          return (
            <li key={grade}>
              <a
                href={open ? `/puzzle/${grade}` : undefined}
                role="link"
                aria-label={say.ladder.grade({ grade })}
                aria-disabled={!open || undefined}
                aria-current={grade === here || undefined}
                style={wins === WINS_TO_RISE ? wonStyle(grade) : undefined}
              >
                {grade}
              </a>
              <span>{open && <GradeWins wins={wins} />}</span>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The whole ladder in small, or every grade, beside a level or a puzzle. */
export function Rungs({ session: { link, result: { climb, solved } } }: { session: Session }): JSX.Element {
  return (
    <nav class="rungs card" aria-labelledby="rungs">
      {link.level
        ? <LevelRungs climb={climb.value} here={link.level} />
        : <GradeRungs solved={solved.value ?? {}} here={link.grade!} />}
    </nav>
  );
}
