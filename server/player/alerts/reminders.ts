/** Reminders of the daily board. They wait in a queue by time, so a run reads only the players who are due. */
import { dateIn } from "../../../engine/flood/daily.ts";
import type { Db } from "../../../store/db.ts";
import { readAttempts } from "../../../store/flood/attempts.ts";
import { readStreak } from "../../../store/flood/streaks.ts";
import { claimReminder, type DueReminder, dueReminders } from "../../../store/player/alerts.ts";
import { findPerson } from "../../../store/player/players.ts";
import { reminderOf } from "./messages.ts";
import type { AlertSender } from "./sender.ts";

/** Just after each hour, both in the zones that differ from UTC by whole hours and in those that are half an hour off. */
export const REMINDER_SCHEDULE = "1,31 * * * *";
const AT_ONCE = 10;

async function remind(db: Db, sender: AlertSender, due: DueReminder, now: number): Promise<void> {
  const { zone } = due, date = dateIn(zone, due.dueAt);
  // The server was down until that day was over.
  if (date !== dateIn(zone, now)) return;
  const player = await findPerson(db, due.player);
  if (!player) return;
  const path = `/daily/${date}`;
  const [[attempt], streak] = await Promise.all([
    readAttempts(db, player.id, [path]),
    readStreak(db, player.id, zone),
  ]);
  if (!attempt.first) await sender.toDevice(due, () => reminderOf(path, streak.current, zone, now));
}

/** Sends those that are due. It is safe to run twice, and on two instances at once. */
export async function sendReminders(db: Db, sender: AlertSender): Promise<void> {
  const now = Date.now();
  for (let keys; (keys = await dueReminders(db, now, AT_ONCE)).length > 0;) {
    await Promise.all(keys.map(async (key) => {
      const due = await claimReminder(db, key, now);
      if (due) await remind(db, sender, due, now);
    }));
  }
}
