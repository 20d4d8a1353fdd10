import type { JSX } from "preact";
import { levelsWithStarsLeft } from "../../../engine/flood/ladder.ts";
import { Stars } from "../../site/Stars.tsx";
import { say } from "../../../words/say.ts";

/** What there is to do on a ladder that is climbed: the levels that have stars left to win, if any do. */
export function StarsLeft({ won }: { won: Map<number, number> }): JSX.Element | null {
  const levels = levelsWithStarsLeft(won);
  if (levels.length === 0) return null;
  return (
    <section class="card text-start" data-stars-left>
      <h2 class="heading">{say.ladder.starsLeft}</h2>
      <p class="text-sm text-muted">{say.ladder.howToGetStars}</p>
      <ul class="mt-3 grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))] gap-2">
        {levels.map((level, i) => (
          <li key={level}>
            <a class={`${i ? "btn" : "btn-main"} w-full flex-col gap-0 px-1 py-1`} href={`/level/${level}`}>
              <span class="text-sm">{say.boards.level({ level })}</span> <Stars count={won.get(level)!} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
