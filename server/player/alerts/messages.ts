/** What each alert says, and for how long it is worth delivering. */
import { DAY_MS, MINUTE_MS, minutesToMidnight } from "../../../engine/flood/daily.ts";
import type { ChallengeCall } from "../../../engine/groups/calls.ts";
import { groupLink } from "../../../engine/groups/links.ts";
import type { Call as TableCall } from "../../../engine/tables/calls.ts";
import { holds, openerOf } from "../../../engine/tables/table.ts";
import { tablePath } from "../../../engine/tables/turn.ts";
import { viewOf } from "../../../engine/tables/view.ts";
import type { Call } from "../../../store/db.ts";
import { sayList } from "../../../words/intl.ts";
import { shownName } from "../../../words/names.ts";
import { say } from "../../../words/say.ts";
import type { Message } from "./web-push.ts";

/** As long as the slowest table waits for a move. */
const KEEP_MS = 3 * DAY_MS;

function tableMessage({ player, reason, table }: TableCall): Message {
  const game = say.names.games[table.kind], path = tablePath(table);
  const names = viewOf(table, [player], Date.now()).seats.map(({ name }) => shownName(name));
  const others = names.filter((_, seat) => !holds(table.seats[seat], [player]));
  const name = names[openerOf(table)];
  const words = {
    turn: {
      title: say.alerts.turn({ game }),
      body: say.alerts.playingWith({ names: sayList(others) }),
    },
    invitation: { title: say.tables.invites({ name, game }), body: say.alerts.tapToAnswer },
    rematch: { title: say.alerts.rematch({ name, game }), body: say.alerts.tapToAnswer },
  };
  return { ...words[reason], path, tag: path, keepMs: KEEP_MS, urgent: true };
}

function challengeMessage({ group, name }: ChallengeCall): Message {
  const path = groupLink(group.id), title = say.alerts.challenge({ name });
  return { title, body: say.alerts.tapToSee, path, tag: path, keepMs: KEEP_MS };
}

export function messageOf(call: Call): Message {
  return call.reason === "challenge" ? challengeMessage(call) : tableMessage(call);
}

export function reminderOf(path: string, streak: number, zone: string, now: number): Message {
  return {
    title: say.alerts.reminder,
    body: streak > 1 ? say.alerts.keepStreak({ days: streak }) : say.alerts.tapToPlay,
    path,
    tag: "daily",
    keepMs: minutesToMidnight(zone, now) * MINUTE_MS,
  };
}
