import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { ComponentChildren, JSX } from "preact";
import { PlayerBoard } from "../../components/azool/board/PlayerBoard.tsx";
import { spot } from "../../components/azool/board/spots.ts";
import { Tile } from "../../components/azool/board/Tile.tsx";
import { FORWARD, Icon } from "../../components/site/Icon.tsx";
import { KeysCard } from "../../components/site/KeysCard.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { LESSON_PATH } from "../../engine/azool/setup.ts";
import { type Board, EMPTY_LINE, type FloorPiece } from "../../engine/azool/state.ts";
import { BONUS, ROWS } from "../../engine/azool/tiles.ts";
import RulesExit from "../../islands/RulesExit.tsx";
import { Background } from "../../islands/Site.tsx";

export const config: RouteConfig = { csp: true };

/** `wall` is five rows of five, with # for a tile. `lines` gives [color, count] by row. */
function board(wall: string, lines: Record<number, [number, number]> = {}, floor: FloorPiece[] = []): Board {
  return {
    lines: ROWS.map((row) => lines[row] ? { color: lines[row][0], count: lines[row][1] } : EMPTY_LINE),
    wall: wall.split(" ").map((row) => [...row].map((cell) => cell === "#")),
    floor,
    score: 0,
  };
}

const KEYS = [
  ["Tab, arrows", "Move among the tiles, or among the lines"],
  ["Enter", "Pick the tiles, or place them"],
  ["1 to 5, F", "Place the picked tiles on that line, or on the floor"],
  ["Escape", "Put them back, or skip the scoring"],
];

function Rule(
  { title, picture, children }: { title: string; picture: JSX.Element; children: ComponentChildren },
): JSX.Element {
  return (
    <li class="card grid grid-cols-1 items-center gap-4 sm:grid-cols-2">
      <div class="grid gap-2">
        <h2 class="heading">{title}</h2>
        {children}
      </div>
      <div class="mx-auto w-full max-w-xs">{picture}</div>
    </li>
  );
}

function Taking(): JSX.Element {
  const tiles = (colors: number[]): JSX.Element[] => colors.map((color, i) => <Tile key={i} piece={color} />);
  return (
    <div
      class="flex flex-wrap items-center justify-center gap-3 text-[30px]"
      role="img"
      aria-label="Three blue tiles are taken from a factory, and its yellow tile goes to the center."
    >
      <span class="grid grid-cols-2 gap-1 rounded-2xl bg-well p-3">{tiles([1, 1, 1, 3])}</span>
      <Icon d={FORWARD} />
      <span class="grid grid-cols-[auto_auto] items-center gap-2">
        <span class="flex gap-0.5">{tiles([1, 1, 1])}</span>
        <b class="text-sm">yours</b>
        <span class="flex justify-end">{tiles([3])}</span>
        <b class="text-sm">center</b>
      </span>
    </div>
  );
}

export default function AzoolRules({ url }: PageProps): JSX.Element {
  const wall = (cells: number[][]): string[] => cells.map(([row, column]) => spot.wall(0, row, column));
  return (
    <Layout title="Azool rules" description="How to play Azool, in four pictures.">
      <h1 class="title">How to play Azool</h1>
      <p class="mt-1 text-lg text-muted">
        Collect tiles in lines, then move them to your wall, where tiles that touch score more.{" "}
        <a class="link" href={LESSON_PATH}>Learn by playing</a>, or read on.
      </p>
      <ol class="my-5 grid grid-cols-1 gap-3">
        <Rule title="1. Take one color" picture={<Taking />}>
          <p>
            On your turn, take every tile of one color from one factory. Its other tiles slide to the center.
          </p>
          <p>
            Or take every tile of one color from the center. Whoever does that first also gets the marker,
            with the flag: it takes a floor space, but they start the next round.
          </p>
        </Rule>
        <Rule
          title="2. Put them on one line"
          picture={
            <PlayerBoard
              seat={0}
              board={board("..... ..... ..... ..... .....", { 1: [1, 2], 3: [0, 2] }, [1])}
              marked={[spot.line(0, 1, 0), spot.line(0, 1, 1), spot.floor(0, 0)]}
            />
          }
        >
          <p>A pattern line holds one color, and never one that its wall row already has.</p>
          <p>
            What doesn't fit drops to the floor: here, one of the three blue. You may always drop them all.
            Past seven spaces, tiles go to the lid.
          </p>
        </Rule>
        <Rule
          title="3. Score the round"
          picture={
            <PlayerBoard
              seat={0}
              board={board("..... ..#.. ###.. ..... .....", { 3: [0, 2] })}
              award={{ points: 5, at: spot.wall(0, 2, 2), lit: wall([[1, 2], [2, 0], [2, 1], [2, 2]]) }}
            />
          }
        >
          <p>
            When no tile is left, each full line, from the top down, moves one tile to the wall and the rest
            to the lid. Unfinished lines stay.
          </p>
          <p>
            A lone tile scores 1. One that touches others scores the length of each run it joins: here, 3
            across and 2 down. Then each filled floor space costs what it says, but a score stops at 0.
          </p>
          <p>The factories are refilled from the bag, and an empty bag from the lid.</p>
        </Rule>
        <Rule
          title="4. Finish a row"
          picture={
            <PlayerBoard
              seat={0}
              board={board("##### .##.. .###. ..#.. ..#..")}
              award={{ points: BONUS.column, at: spot.wall(0, 2, 2), lit: wall(ROWS.map((row) => [row, 2])) }}
            />
          }
        >
          <p>The game ends after the round in which someone completes a wall row, or when nobody ever can.</p>
          <p>
            Add <b>{BONUS.row}</b> for each complete row, <b>{BONUS.column}</b> for each column and{" "}
            <b>{BONUS.color}</b>{" "}
            for all five of a color. The highest score wins. A tie goes to the most complete rows, or else is
            shared.
          </p>
        </Rule>
      </ol>
      <RulesExit kind="azool" query={url.search} />
      <KeysCard rows={KEYS} />
      <p class="mt-4 text-sm text-muted">
        Azool follows the rules of Azul, the board game designed by Michael Kiesling. It uses none of that
        game's art or text, and is not connected with him or his publishers.
      </p>
      <Background />
    </Layout>
  );
}
