/** The lines of the Today page, section by section. */
import type { GameInProgress } from "../../browser/site/in-progress.ts";
import { loadBoard } from "../../browser/flood/saved.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { isInvitation, isOpen, isYourTurn, tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { type Company, waitsForPlayer } from "../../engine/today/today.ts";
import { sayList } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { DuelPicture } from "../duel/layers.tsx";
import { HINT, Icon, PERSON } from "../site/Icon.tsx";
import { companyAt, standingAt } from "../tables/words.ts";
import type { Line } from "./LineList.tsx";
import { BoardAt, GAME_PICTURES } from "./pictures.tsx";

const CONTINUED = 4;

function tableLine(table: TableView): Line {
  return {
    path: tablePath(table),
    picture: GAME_PICTURES[table.kind](),
    title: standingAt(table),
    note: `${say.names.games[table.kind]} · ${companyAt(table)}`,
    urgent: isYourTurn(table) || isInvitation(table),
  };
}

export function waitingLines(tables: TableView[]): Line[] {
  return tables.filter(waitsForPlayer).map(tableLine);
}

export function groupLines({ groups, removedFrom }: Company): Line[] {
  const lines: Line[] = groups.filter(({ news }) => news).map(({ id, title, board }) => ({
    path: groupLink(id),
    picture: board ? <BoardAt path={board} /> : <Icon d={PERSON} />,
    title: <bdi>{title}</bdi>,
    note: say.today.groupNews,
  }));
  if (removedFrom.length === 0) return lines;
  const title = sayList(removedFrom.map(({ title }) => title), { style: "narrow" });
  return [...lines, { path: "/groups", picture: <Icon d={PERSON} />, title, note: say.today.removed }];
}

function gameLine(game: GameInProgress): Line {
  const { path } = game;
  if (game.game === "azool") {
    return {
      path,
      picture: GAME_PICTURES.azool(),
      title: say.names.games.azool,
      note: say.today.round({ round: game.round }),
    };
  }
  if (game.game === "duel") {
    const { packed, seat, scores } = game,
      note = say.today.score({ own: scores[seat], other: scores[1 - seat] });
    return { path, picture: <DuelPicture game={packed} home={seat} />, title: say.names.games.duel, note };
  }
  return {
    path,
    picture: <BoardAt path={path} moves={loadBoard(path)?.history.moves.slice(0, game.moves)} />,
    title: game.title,
    note: game.moves > 0 ? say.today.soFar({ moves: game.moves }) : say.today.atStart,
  };
}

/** The latest games on this device, and then the tables where the player waits for someone else. */
export function continueLines(games: GameInProgress[], tables: TableView[]): Line[] {
  const quiet = tables.filter((table) => isOpen(table) && !waitsForPlayer(table));
  return [...games.slice(0, CONTINUED).map(gameLine), ...quiet.map(tableLine)];
}

/** Ways to go on, but for those that the player is in the middle of. */
export function suggestionLines(date: string, continued: Line[], hasGroups: boolean): Line[] {
  const continues = (part: string): boolean => continued.some(({ path }) => path.startsWith(part));
  const lines: (Line | false)[] = [
    !continues("/level/") && {
      path: "/",
      picture: <BoardAt path="/level/4/today" />,
      title: say.today.ladder,
      note: say.today.ladderNote,
    },
    {
      path: `/azool/practice/${date}`,
      picture: <Icon d={HINT} />,
      title: say.today.practice,
      note: say.today.practiceNote,
    },
    !continues("/duel/") && {
      path: "/duel",
      picture: GAME_PICTURES.duel(),
      title: say.today.duel,
      note: say.today.duelNote,
    },
    !continues("/azool/") && {
      path: "/azool",
      picture: GAME_PICTURES.azool(),
      title: say.today.azool,
      note: say.today.azoolNote,
    },
    !hasGroups && {
      path: "/groups/new",
      picture: <Icon d={PERSON} />,
      title: say.today.group,
      note: say.today.groupNote,
    },
  ];
  return lines.filter((line) => line !== false);
}
