import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { DuelPicture } from "../components/duel/layers.tsx";
import { BoardPicture } from "../components/flood/board/BoardPicture.tsx";
import { ColorSymbol } from "../components/site/ColorSymbol.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Swatch } from "../components/site/Swatch.tsx";
import { fillOf } from "../engine/colors.ts";
import { Background } from "../islands/Site.tsx";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

interface Game {
  name: string;
  about: string;
  /** Where a tap on the card leads: as straight into a game as can be. */
  href: string;
  /** One more page of this game, and its name. */
  more: [href: string, name: string];
  picture: JSX.Element;
  /** The color that the card is tinted with. */
  tint: number;
}

function boardIcon(cells: string, moves = ""): JSX.Element {
  const side = Math.sqrt(cells.length);
  const board = { width: side, height: side, colors: 6, start: 0, cells, par: null };
  return <BoardPicture board={board} moves={moves} label="" />;
}

function games(): Game[] {
  return [
    {
      name: say.games.ladder,
      about: say.games.aboutLadder,
      href: "/",
      more: ["/levels", say.games.allLevels],
      picture: boardIcon("4442442242233335"),
      tint: 4,
    },
    {
      name: say.games.daily,
      about: say.games.aboutDaily,
      href: "/daily",
      more: ["/calendar", say.games.pastDays],
      picture: boardIcon("5514355113422334205411055"),
      tint: 5,
    },
    {
      name: say.ladder.puzzles,
      about: say.games.aboutPuzzles,
      href: "/puzzle",
      more: ["/puzzles", say.ladder.allGrades],
      picture: boardIcon("214134332"),
      tint: 2,
    },
    {
      name: say.flood.freePlay,
      about: say.games.aboutFreePlay,
      href: "/play",
      more: ["/import", say.flood.importBoard],
      picture: boardIcon("333415331145322405142233155204450011"),
      tint: 3,
    },
    {
      name: say.names.games.duel,
      about: say.games.aboutDuel,
      href: "/duel",
      more: ["/duel/rules", say.flood.howToPlay],
      picture: <DuelPicture />,
      tint: 7,
    },
    {
      name: "Azool",
      about: say.games.aboutAzool,
      href: "/azool",
      more: ["/azool/rules", say.flood.howToPlay],
      picture: <AzoolFactory />,
      tint: 1,
    },
  ];
}

function AzoolFactory(): JSX.Element {
  return (
    <div class="grid grid-cols-2 gap-1">
      {[3, 1, 4, 5].map((color) => (
        <span key={color} class="swatched aspect-square rounded-md border-2 border-ink">
          <Swatch color={color} />
          <ColorSymbol color={color} />
        </span>
      ))}
    </div>
  );
}

function GameCard({ name, about, href, more, picture, tint }: Game): JSX.Element {
  return (
    <li class="game-card" style={`--tint:${fillOf(tint)}`}>
      <div aria-hidden="true">
        <div>{picture}</div>
      </div>
      <div>
        <h2 class="heading">
          <a href={href}>{name}</a>
        </h2>
        <p>{about}</p>
        <a class="link" href={more[0]}>{more[1]}</a>
      </div>
    </li>
  );
}

/** Every way to play. It is the same for everyone, so the service worker can keep it. */
export default function Games(): JSX.Element {
  return (
    <Layout title={say.games.title} description={say.games.description}>
      <h1 class="title mb-3">{say.games.title}</h1>
      <ul class="game-cards">
        {games().map((game) => <GameCard key={game.name} {...game} />)}
      </ul>
      <Background />
    </Layout>
  );
}
