import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { DuelPicture } from "../../components/duel/layers.tsx";
import { KeysCard } from "../../components/site/KeysCard.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import RulesExit from "../../islands/RulesExit.tsx";

export const config: RouteConfig = { csp: true };

/** One game, further on at each rule. */
const RULES = [
  {
    title: "Start in your corner",
    text: "You have the bottom left cell, and your rival the top right. You take turns to pick a color.",
    game: "17/",
  },
  {
    title: "Pick a color",
    text:
      "Your cells take that color, and capture the free cells of that color beside them. Two colors are always " +
      "locked: yours and your rival’s. So picking a color also keeps it from your rival for a turn.",
    game: "17/3253043",
  },
  {
    title: "Wall off the rest",
    text: "Free cells that your rival can no longer reach are yours at once.",
    game: "17/3253043524523123413",
  },
  {
    title: "The most cells win",
    text:
      "The game ends when no cell is free, or after four moves in a row that capture nothing. Every board that we " +
      "deal is proven fair: if neither player makes a mistake, it ends in a draw.",
    game: "17/32530435245231234132501503",
  },
];

const KEYS = [
  ["1 to 6", "Pick a color, or guess one in a review"],
  ["Arrows, Enter", "Explore the board, and pick a cell’s color"],
  ["← and →", "Step through a review"],
];

export default function DuelRules({ url }: PageProps): JSX.Element {
  return (
    <Layout title="How to play Duel" description="The rules of Duel, which is flood for two.">
      <h1 class="title mb-4">How to play Duel</h1>
      <ol class="mb-6 grid gap-3 sm:grid-cols-2">
        {RULES.map(({ title, text, game }) => (
          <li key={title} class="card flex flex-wrap items-start gap-4">
            <div class="w-24 flex-none">
              <DuelPicture game={game} />
            </div>
            <div class="flex-1 basis-32">
              <h2 class="heading">{title}</h2>
              <p class="text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <RulesExit kind="duel" query={url.search} />
      <KeysCard rows={KEYS} />
    </Layout>
  );
}
