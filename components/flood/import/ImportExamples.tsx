import type { JSX } from "preact";
import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from "../../../engine/flood/limits.ts";
import { parseBoard } from "../../../engine/flood/formats/parse.ts";
import { makeBoardPath } from "../../../engine/flood/path.ts";
import { say } from "../../../words/say.ts";

const EXAMPLES = ([
  ["digits", "R G B Y\nB Y[R]G\nG R R B"],
  ["squares", "🟥🟩🟦🟨🟩\n🟦🟨🟥🟩🟦\n🟩🟥🟥🟦🟨"],
  ["names", "red,green,blue\nblue,yellow,red"],
  ["line", "4133142523425153"],
  ["contests", "3 3 5\n1 2 3 2 3 4 3 4 5"],
  ["link", "/level/7/otter"],
  ["tatham", "4x4:1353232545043154,8"],
  ["colorFill", ";ColorFill;3;3;4;-5;123412341;0;1;"],
] as const).map(([key, text]) => ({
  key,
  text,
  path: makeBoardPath({ kind: "board", board: parseBoard(text).board }),
}));

/** A short board in each format that can be imported. */
export function ImportExamples(): JSX.Element {
  const examples = say.importing.examples;
  return (
    <section class="mt-10" aria-labelledby="formats">
      <h2 id="formats" class="heading">{say.importing.formats}</h2>
      <p class="text-muted">
        {say.importing.limits({
          minSide: MIN_SIDE,
          maxSide: MAX_SIDE,
          minColors: MIN_COLORS,
          maxColors: MAX_COLORS,
        })}
      </p>
      <ul class="mt-3 grid gap-3 sm:grid-cols-2">
        {EXAMPLES.map(({ key, text, path }) => (
          <li key={key} class="card flex min-w-0 flex-col gap-1">
            <h3 class="font-bold">{examples[key].name}</h3>
            <p class="text-sm text-muted">{examples[key].note}</p>
            <div class="mt-auto flex items-end gap-3 pt-1">
              <pre
                dir="ltr"
                class="min-w-0 flex-1 whitespace-pre-wrap break-all rounded-xl bg-well p-3 text-sm"
              >{text}</pre>
              <a
                class="btn"
                href={path}
                aria-label={say.importing.tryExample({ example: examples[key].name })}
              >
                {say.importing.try}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
