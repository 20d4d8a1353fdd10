/** Adding a table's game to the records of the people who played it, and to their group's wins and losses. */
import { memberOf } from "../../engine/groups/group.ts";
import { withAbsence } from "../../engine/tables/absences.ts";
import { rulesOf } from "../../engine/tables/games.ts";
import { withWins } from "../../engine/tables/rivalries.ts";
import { type Seat, type Table, winnerOf, withoutNoShows } from "../../engine/tables/table.ts";
import { namesAtTable } from "../../engine/tables/view.ts";
import type { Transaction } from "../db.ts";
import { groupIn, groupKey, type GroupRow, saveGroup, upToDate } from "../groups/groups.ts";
import { idsOf, type Person, presentPlayer } from "../player/players.ts";
import type { RecordedGame } from "../record/games.ts";
import { OpenRecord } from "../record/records.ts";

function personAt(tx: Transaction, seat: Seat): Promise<Person | null> | null {
  return seat.kind === "human" && !seat.invited ? presentPlayer(tx, seat.player) : null;
}

/** The game as it stands, for the record of the player at `seat`. */
function gameFor(table: Table, seat: number): RecordedGame {
  const { seats, absences } = table;
  return {
    ...rulesOf(table).outcome(table.game, seat),
    ...(table.winner === seat && { won: true }),
    names: namesAtTable(table),
    seats: seats.map((other) => other.kind === "bot" && !other.leaver ? other.bot : "human"),
    seat,
    playedAt: Date.now(),
    ...(absences.length > 0 && { absences }),
  };
}

/** Each of `winners` has beaten each of `losers`. It counts between members of the table's group, for one check. */
async function countWins(tx: Transaction, table: Table, winners: Person[], losers: Person[]): Promise<void> {
  const group = table.group && groupIn(await tx.get<GroupRow>(groupKey(table.group)));
  if (!group) return;
  const numbers = (people: Person[]): number[] =>
    people.flatMap((person) => memberOf(group, idsOf(person))?.id ?? []);
  const pairs = numbers(winners).flatMap((a) => numbers(losers).filter((b) => b !== a).map((b) => [a, b]));
  if (pairs.length === 0) return;
  saveGroup(tx, { ...await upToDate(tx, group), wins: withWins(group.wins ?? {}, group.members, pairs) });
}

/** For a game that has just finished or been won. Two checks a person, the table's and the group's make ten. */
export async function recordTable(tx: Transaction, table: Table): Promise<void> {
  const people = await Promise.all(table.seats.map((seat) => personAt(tx, seat)));
  const winners: Person[] = [], losers: Person[] = [];
  await Promise.all(people.map(async (person, seat) => {
    // Two seats that became one player's, by pairing, are still one game.
    if (!person || people.findIndex((other) => other?.id === person.id) < seat) return;
    const game = gameFor(table, seat);
    (game.won ? winners : losers).push(person);
    await (await OpenRecord.open(tx, person.id)).add(game);
  }));
  if (losers.length > 0) await countWins(tx, table, winners, losers);
}

/** For the player at `seat`, who is leaving a game that is under way. They lose to everyone who stays. */
export async function recordLeaving(tx: Transaction, before: Table, seat: number): Promise<void> {
  // A game that is played on for fun is in the record already, unless a release stored the table.
  if (before.winner !== undefined) return;
  if (winnerOf(before) === seat) return recordTable(tx, { ...before, winner: seat });
  const own = before.seats[seat], leaver = own.kind === "human" && !own.idle && await personAt(tx, own);
  if (!leaver) return;
  const table = withoutNoShows(before), left = rulesOf(table).moveCount(table.game);
  const game = gameFor({ ...table, absences: withAbsence(table.absences, { seat, left }) }, seat);
  await (await OpenRecord.open(tx, leaver.id)).add(game);
  if (!table.group) return;
  const people = await Promise.all(table.seats.map((other) => personAt(tx, other)));
  await countWins(tx, table, people.filter((person) => person !== null), [leaver]);
}
