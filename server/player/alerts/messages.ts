/** What each alert says, and for how long it is worth delivering. */
import { DAY_MS, MINUTE_MS, minutesToMidnight } from "../../../engine/flood/daily.ts";
import type { ChallengeCall } from "../../../engine/groups/calls.ts";
import { groupLink } from "../../../engine/groups/links.ts";
import type { Call as TableCall } from "../../../engine/tables/calls.ts";
import { holds, openerOf } from "../../../engine/tables/table.ts";
import { GAME_NAMES, tablePath } from "../../../engine/tables/turn.ts";
import { viewOf } from "../../../engine/tables/view.ts";
import { isolated } from "../../../engine/words.ts";
import type { Call } from "../../../store/db.ts";
import type { Message } from "./web-push.ts";

/** As long as the slowest table waits for a move. */
const KEEP_MS = 3 * DAY_MS;

function tableMessage({ player, reason, table }: TableCall): Message {
  const game = GAME_NAMES[table.kind], path = tablePath(table);
  const names = viewOf(table, [player], Date.now()).seats.map(({ name }) => isolated(name));
  const others = names.filter((_, seat) => !holds(table.seats[seat], [player]));
  const opener = names[openerOf(table)];
  const words = {
    turn: {
      title: `Your turn in ${game}`,
      body: `You are playing with ${new Intl.ListFormat("en").format(others)}.`,
    },
    invitation: { title: `${opener} invites you to play ${game}`, body: "Tap to accept or decline." },
    rematch: { title: `${opener} wants a rematch in ${game}`, body: "Tap to accept or decline." },
  };
  return { ...words[reason], path, tag: path, keepMs: KEEP_MS, urgent: true };
}

function challengeMessage({ group, name }: ChallengeCall): Message {
  const path = groupLink(group.id), title = `${isolated(name)} finished your challenge`;
  return { title, body: "Tap to see how they did.", path, tag: path, keepMs: KEEP_MS };
}

export function messageOf(call: Call): Message {
  return call.reason === "challenge" ? challengeMessage(call) : tableMessage(call);
}

export function reminderOf(path: string, streak: number, zone: string, now: number): Message {
  return {
    title: "Today’s board is waiting",
    body: streak > 1 ? `Win it to keep your streak of ${streak} days.` : "Tap to play it.",
    path,
    tag: "daily",
    keepMs: minutesToMidnight(zone, now) * MINUTE_MS,
  };
}
