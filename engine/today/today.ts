/** What a player's day holds, and which of it waits for them. The server and every page reckon that here. */
import { groupLink } from "../groups/links.ts";
import type { GroupList } from "../groups/view.ts";
import type { GameKind } from "../tables/games.ts";
import { isOpen, isYourTurn, tablePath } from "../tables/turn.ts";
import type { TableView } from "../tables/view.ts";

/** The day's board or the day's puzzle. */
export interface DayBoard {
  path: string;
  /** The count of the player's first win, or null. */
  moves: number | null;
  /** Whether that win had help. */
  assisted: boolean;
}

export interface Turn {
  game: GameKind;
  id: string;
  path: string;
}

export type TableNews = "invitation" | "rematch" | "stand-in" | "ended";

export interface NewsItem {
  kind: TableNews | "group" | "removed";
  path: string;
}

/** The people whom a player plays with. */
export interface Company extends Pick<GroupList, "groups" | "removedFrom"> {
  tables: TableView[];
}

/** The answer to `GET /api/today`. */
export interface Today extends Company {
  date: string;
  /** The server's time. */
  now: number;
  streak: number;
  /** Those of the last seven dates that count toward a streak. */
  streakDays: string[];
  daily: DayBoard;
  puzzle: DayBoard;
  turns: Turn[];
  news: NewsItem[];
  /** The name that the player last gave in a group, or "". */
  memberName: string;
}

/** What has happened at one of the player's tables, other than their turn, that they have yet to answer or see. */
export function newsAt(table: TableView): TableNews | undefined {
  if (!isOpen(table)) return table.missedEnd && !table.rematch ? "ended" : undefined;
  const { standIn, invited } = table.seats[table.seat!];
  if (invited) return table.isRematch ? "rematch" : "invitation";
  return standIn ? "stand-in" : undefined;
}

export function waitsForPlayer(table: TableView): boolean {
  return isYourTurn(table) || newsAt(table) !== undefined;
}

/** The turns and the news that follow from a player's tables and groups. */
export function whatWaits({ tables, groups, removedFrom }: Company): Pick<Today, "turns" | "news"> {
  const turns = tables.filter(isYourTurn).map((table) => ({
    game: table.kind,
    id: table.id,
    path: tablePath(table),
  }));
  const news: NewsItem[] = [
    ...tables.flatMap((table) => {
      const kind = newsAt(table);
      return kind ? [{ kind, path: tablePath(table) }] : [];
    }),
    ...groups.filter(({ news }) => news).map(({ id }) => ({ kind: "group" as const, path: groupLink(id) })),
  ];
  if (removedFrom.length > 0) news.push({ kind: "removed", path: "/groups" });
  return { turns, news };
}
