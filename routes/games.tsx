import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { DuelPicture } from "../components/duel/layers.tsx";
import { BoardPicture } from "../components/flood/board/BoardPicture.tsx";
import { ColorSymbol } from "../components/site/ColorSymbol.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { Swatch } from "../components/site/Swatch.tsx";
import { fillOf } from "../engine/colors.ts";
import { Background } from "../islands/Site.tsx";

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

const GAMES: Game[] = [
  {
    name: "Ladder",
    about: "Fill the board with one color. Each level is bigger.",
    href: "/",
    more: ["/levels", "All levels"],
    picture: boardIcon("4442442242233335"),
    tint: 4,
  },
  {
    name: "Daily board",
    about: "One board a day, the same for everyone.",
    href: "/daily",
    more: ["/calendar", "Past days"],
    picture: boardIcon("5514355113422334205411055"),
    tint: 5,
  },
  {
    name: "Puzzles",
    about: "Small boards, with no move to spare.",
    href: "/puzzle",
    more: ["/puzzles", "All grades"],
    picture: boardIcon("214134332"),
    tint: 2,
  },
  {
    name: "Free play",
    about: "Pick the size and the colors. Take all the moves you like.",
    href: "/play",
    more: ["/import", "Import a board"],
    picture: boardIcon("333415331145322405142233155204450011"),
    tint: 3,
  },
  {
    name: "Duel",
    about: "Flood for two. Take more cells than a friend or a bot.",
    href: "/duel",
    more: ["/duel/rules", "How to play"],
    picture: <DuelPicture />,
    tint: 7,
  },
  {
    name: "Azool",
    about: "Take tiles and build a wall, against friends or bots.",
    href: "/azool",
    more: ["/azool/rules", "How to play"],
    picture: <AzoolFactory />,
    tint: 1,
  },
];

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
    <Layout title="Play" description="Flood boards, puzzles, Duel and Azool. No account needed.">
      <h1 class="title mb-3">Play</h1>
      <ul class="game-cards">
        {GAMES.map((game) => <GameCard key={game.name} {...game} />)}
      </ul>
      <Background />
    </Layout>
  );
}
