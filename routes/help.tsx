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
  ["", "You start in the corner with the ring."],
  ["4", "Pick Yellow: the yellow cells next to you join you."],
  ["42", "Pick Green, and you grow again."],
  ["4235", "Blue, then Cyan. One color wins!"],
];

const KEYS = [
  ["1 to 9, 0", "Pick a color, in the order of the buttons"],
  ["Z or U", "Undo"],
  ["Y", "Redo"],
  ["R", "Restart"],
  ["H", "Hint"],
  ["Arrows", "Tab to the board, then move from cell to cell"],
  ["Enter", "Pick that cell's color"],
  ["← → or K J", "In a replay or a review, go back or on one move"],
  ["↑ ↓ or Home End", "Go to its start or its end"],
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
            Par is the most moves that you may use. Every pick is a move, even one that takes nothing. Each
            level that we deal can be won with two moves to spare. A{" "}
            <a class="link" href="/puzzles">puzzle</a> has no move to spare.
          </p>
        </section>
        <section class="card">
          <h2 class="heading flex items-center justify-between">
            Target and stars <Stars count={3} />
          </h2>
          <p>
            The target is how many moves our computer needs. Match it for three stars, or come close for two.
            Any other win earns one. After a hint, the solution, the review or a replay, a win on that board
            still counts, but earns no stars.
          </p>
        </section>
        <section class="card">
          <h2 class="heading">Colors and symbols</h2>
          <p>
            In{" "}
            <a class="link" href="/settings">Settings</a>, you can change the colors, or show each color's
            symbol on the board.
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
