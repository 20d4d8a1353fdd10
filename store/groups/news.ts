/** Telling a player's groups of a first win, however it reached the record: played, restored or paired in. */
import { callsOfWin } from "../../engine/groups/calls.ts";
import { announce, type Caller } from "../../engine/groups/group.ts";
import { dateOfBoard } from "../../engine/groups/links.ts";
import { openWeek, weeksInPlay } from "../../engine/groups/weeks.ts";
import type { Db, Transaction } from "../db.ts";
import { type AttemptRow, attemptsKey, rowNameOf } from "../flood/attempts.ts";
import { hash } from "../hash.ts";
import { changeGroups } from "./groups.ts";
import { listKey, type Memberships } from "./memberships.ts";
import { withWeeksOpened } from "./weeks.ts";

/** The groups that may care about a player's wins. A challenge's `board` names its row of attempts. */
export type Audience = Memberships["groups"];

export async function readAudience(db: Db, player: string): Promise<Audience> {
  return (await db.get<Memberships>(listKey(player)))?.groups ?? [];
}

/** The stems of the player's groups in which a win on `board` would score. */
export async function findAudience(tx: Transaction, player: string, board: string): Promise<string[]> {
  const groups = (await tx.peek<Memberships>(listKey(player)))?.groups ?? [], row = rowNameOf(board);
  const isOpen = weeksInPlay(Date.now()).includes(row);
  return groups.filter((listed) => listed.board ? listed.board === hash(board) : isOpen).map(({ stem }) =>
    stem
  );
}

/** Safe to repeat, so a result that is sent again makes up for a failure here. */
export function announceWin(
  db: Db,
  caller: Caller,
  board: string,
  arrivedAt: number,
  stems: string[],
): Promise<void> {
  const date = dateOfBoard(board);
  return changeGroups(db, stems, (group, tx) => {
    const told = announce(date ? openWeek(group, date, Date.now()) : group, caller, arrivedAt);
    if (told !== group) tx.calls.push(...callsOfWin(told, caller));
    return told;
  });
}

/** After many games have come at once: tells each group of the latest win that it shows, if it arrived `since`. */
export async function announceWins(db: Db, caller: Caller, audience: Audience, since = 1): Promise<void> {
  const weeks = weeksInPlay(Date.now());
  const names = [...new Set(audience.flatMap(({ board }) => board ?? weeks))];
  const rows = await db.getMany<AttemptRow>(names.map((name) => [...attemptsKey(caller[0]), name]));
  const rowsOf = (wanted: string[]): (AttemptRow | null)[] => wanted.map((name) => rows[names.indexOf(name)]);
  await Promise.all(audience.map(({ stem, board }) => {
    const attempts = rowsOf(board ? [board] : weeks).flat();
    const latest = Math.max(0, ...attempts.map((attempt) => attempt?.win?.arrivedAt ?? 0));
    return latest >= since &&
      changeGroups(
        db,
        [stem],
        (group) => announce(board ? group : withWeeksOpened(group, weeks, rowsOf(weeks)), caller, latest),
      );
  }));
}
