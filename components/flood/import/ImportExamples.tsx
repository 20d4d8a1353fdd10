import type { JSX } from "preact";
import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from "../../../engine/flood/limits.ts";
import { parseBoard } from "../../../engine/flood/formats/parse.ts";
import { makeBoardPath } from "../../../engine/flood/path.ts";

const EXAMPLES = [
  {
    name: "Digits or letters",
    note: "A row on each line, with or without spaces, tabs, commas or semicolons.",
    text: "R G B Y\nB Y[R]G\nG R R B",
  },
  {
    name: "Colored squares",
    note: "Straight from a chat, where a title line above the grid does no harm.",
    text: "🟥🟩🟦🟨🟩\n🟦🟨🟥🟩🟦\n🟩🟥🟥🟦🟨",
  },
  {
    name: "Color names",
    note: "Copy the cells out of a spreadsheet, or save them as CSV.",
    text: "red,green,blue\nblue,yellow,red",
  },
  {
    name: "One line of cells",
    note: "A square board, row after row.",
    text: "4133142523425153",
  },
  {
    name: "Contests and data sets",
    note: "A line of sizes, then the rows or all the cells. From several boards, you choose one.",
    text: "3 3 5\n1 2 3 2 3 4 3 4 5",
  },
  {
    name: "A Color Match link",
    note: "Any board's link, to play it again from another start.",
    text: "/level/7/otter",
  },
  {
    name: "Simon Tatham's Flood",
    note: "The ID from Game > Specific, or a link to it. Its move limit becomes par.",
    text: "4x4:1353232545043154,8",
  },
  {
    name: "ColorFill",
    note: "Its game ID. The start carries over, and the steps taken do not.",
    text: ";ColorFill;3;3;4;-5;123412341;0;1;",
  },
].map((example) => ({
  ...example,
  path: makeBoardPath({ kind: "board", board: parseBoard(example.text).board }),
}));

/** A short board in each format that can be imported. */
export function ImportExamples(): JSX.Element {
  return (
    <section class="mt-10" aria-labelledby="formats">
      <h2 id="formats" class="heading">What you can import</h2>
      <p class="text-muted">
        Boards of {MIN_SIDE} to {MAX_SIDE} cells a side, in {MIN_COLORS} to {MAX_COLORS}{" "}
        colors. The flood starts top left unless an ID says otherwise or a cell is in brackets.
      </p>
      <ul class="mt-3 grid gap-3 sm:grid-cols-2">
        {EXAMPLES.map(({ name, note, text, path }) => (
          <li key={name} class="card flex min-w-0 flex-col gap-1">
            <h3 class="font-bold">{name}</h3>
            <p class="text-sm text-muted">{note}</p>
            <div class="mt-auto flex items-end gap-3 pt-1">
              <pre class="min-w-0 flex-1 whitespace-pre-wrap break-all rounded-xl bg-well p-3 text-sm">{text}</pre>
              <a class="btn" href={path} aria-label={`Try ${name}`}>Try</a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
