import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { ColorSymbol } from "../components/site/ColorSymbol.tsx";
import { BoardPicture } from "../components/flood/board/BoardPicture.tsx";
import { KeysCard } from "../components/site/KeysCard.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Stars } from "../components/site/Stars.tsx";
import { Swatch } from "../components/site/Swatch.tsx";
import { COLOR_NAMES } from "../engine/colors.ts";
import type { Board } from "../engine/flood/board.ts";
import { Background } from "../islands/Site.tsx";

export const config: RouteConfig = { csp: true };

const EXAMPLE: Board = { width: 4, height: 4, colors: 6, start: 0, cells: "1442142232253355", par: null };

const STEPS = [
  ["", "You start with the outlined corner."],
  ["4", "Pick Yellow: the yellow cells that touch it join."],
  ["42", "Pick Green, and it grows again."],
  ["4235", "Blue, then Cyan. One color wins!"],
];

const KEYS = [
  ["1 to 9, 0", "Pick a color, in the order of the buttons"],
  ["Z or U", "Undo"],
  ["Y", "Redo"],
  ["R", "Restart"],
  ["H", "Hint"],
  ["Arrows", "With the board in focus, walk its cells"],
  ["Enter", "Pick that cell's color"],
];

export default function Help(): JSX.Element {
  return (
    <Layout title="How to play" description="Flood the board with one color, in as few moves as you can.">
      <h1 class="title">How to play</h1>
      <p class="mt-1 text-lg text-muted">
        Make the whole board one color. Tap any cell or button to pick its color.
      </p>
      <ol class="my-6 grid grid-cols-2 gap-5 sm:grid-cols-4">
        {STEPS.map(([moves, words], step) => (
          <li key={moves}>
            <BoardPicture board={EXAMPLE} moves={moves} label={`Step ${step + 1}`} />
            <p class="mt-3 text-sm font-semibold">{words}</p>
          </li>
        ))}
      </ol>
      <p class="mb-6 text-center">
        <a class="btn-main px-8" href="/">Play</a>
      </p>
      <div class="grid gap-3 sm:grid-cols-2">
        <section class="card">
          <h2 class="heading">Par</h2>
          <p>
            Every pick is a move, even one that captures nothing. Level 7 is 7×7 with a par of 14: win within
            par to climb. Each level that we deal can be won with two moves to spare. A{" "}
            <a class="link" href="/puzzles">puzzle</a>{" "}
            has none to spare: its par is the fewest moves possible.
          </p>
        </section>
        <section class="card">
          <h2 class="heading flex items-center justify-between">
            Stars <Stars count={3} />
          </h2>
          <p>
            The target is our solver's count. Match it for three stars, or come within 12% for two. After a
            hint, the solution, the review or a replay, wins on that board still climb but earn no stars.
          </p>
        </section>
        <section class="card">
          <h2 class="heading">Colors and symbols</h2>
          <p>
            In{" "}
            <a class="link" href="/settings">Settings</a>, choose a palette or draw each color's shape on the
            board.
          </p>
          <ul class="mt-3 grid grid-cols-5 gap-y-2 text-center text-xs">
            {COLOR_NAMES.map((name, color) => (
              <li key={name}>
                <span class="swatched mx-auto block h-9 w-9 rounded-lg border-2 border-ink">
                  <Swatch color={color} />
                  <ColorSymbol color={color} />
                </span>
                {name}
              </li>
            ))}
          </ul>
        </section>
        <KeysCard rows={KEYS} />
      </div>
      <Background />
    </Layout>
  );
}
