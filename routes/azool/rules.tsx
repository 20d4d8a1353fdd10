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
import { say } from "../../words/say.ts";
import { linkTo } from "../../components/site/link-to.tsx";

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

const KEYS = ["move", "choose", "place", "cancel"] as const;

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
      class="flex flex-wrap items-center justify-center gap-3 text-[30px] rtl:[&>svg]:mirrored"
      role="img"
      aria-label={say.azoolRules.takePicture}
    >
      <span class="grid grid-cols-2 gap-1 rounded-2xl bg-well p-3">{tiles([1, 1, 1, 3])}</span>
      <Icon d={FORWARD} />
      <span class="grid grid-cols-[auto_auto] items-center gap-2">
        <span class="flex gap-0.5">{tiles([1, 1, 1])}</span>
        <b class="text-sm">{say.azoolRules.yours}</b>
        <span class="flex justify-end">{tiles([3])}</span>
        <b class="text-sm">{say.azoolRules.center}</b>
      </span>
    </div>
  );
}

export default function AzoolRules({ url }: PageProps): JSX.Element {
  const wall = (cells: number[][]): string[] => cells.map(([row, column]) => spot.wall(0, row, column));
  return (
    <Layout title={say.site.azoolRules} description={say.azoolRules.description}>
      <h1 class="title">{say.azoolRules.heading}</h1>
      <p class="mt-1 text-lg text-muted">
        {say.azoolRules.intro({ lesson: linkTo(LESSON_PATH) })}
      </p>
      <ol class="my-5 grid grid-cols-1 gap-3">
        <Rule title={say.azoolRules.take} picture={<Taking />}>
          <p>
            {say.azoolRules.takeFactory}
          </p>
          <p>
            {say.azoolRules.takeCenter}
          </p>
        </Rule>
        <Rule
          title={say.azoolRules.place}
          picture={
            <PlayerBoard
              seat={0}
              board={board("..... ..... ..... ..... .....", { 1: [1, 2], 3: [0, 2] }, [1])}
              marked={[spot.line(0, 1, 0), spot.line(0, 1, 1), spot.floor(0, 0)]}
            />
          }
        >
          <p>{say.azoolRules.placeLine}</p>
          <p>
            {say.azoolRules.placeFloor}
          </p>
        </Rule>
        <Rule
          title={say.azoolRules.score}
          picture={
            <PlayerBoard
              seat={0}
              board={board("..... ..#.. ###.. ..... .....", { 3: [0, 2] })}
              award={{ points: 5, at: spot.wall(0, 2, 2), lit: wall([[1, 2], [2, 0], [2, 1], [2, 2]]) }}
            />
          }
        >
          <p>
            {say.azoolRules.scoreLines}
          </p>
          <p>
            {say.azoolRules.scoreRuns}
          </p>
          <p>{say.azoolRules.refill}</p>
        </Rule>
        <Rule
          title={say.azoolRules.finish}
          picture={
            <PlayerBoard
              seat={0}
              board={board("##### .##.. .###. ..#.. ..#..")}
              award={{ points: BONUS.column, at: spot.wall(0, 2, 2), lit: wall(ROWS.map((row) => [row, 2])) }}
            />
          }
        >
          <p>{say.azoolRules.finishWhen}</p>
          <p>{say.azoolRules.bonuses(BONUS)}</p>
        </Rule>
      </ol>
      <RulesExit kind="azool" query={url.search} />
      <KeysCard rows={KEYS.map((row) => [say.azoolRules.keys[row].keys, say.azoolRules.keys[row].action])} />
      <p class="mt-4 text-sm text-muted">
        {say.azoolRules.credit}
      </p>
      <Background />
    </Layout>
  );
}
