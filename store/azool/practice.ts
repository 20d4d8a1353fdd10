/** A player's progress in practice. It is one row of their record, so it is deleted with the rest. */
import { merged, NO_PROGRESS, type Progress } from "../../engine/azool/practice/progress.ts";
import type { Db, Key } from "../db.ts";
import { recordKey } from "../record/keys.ts";
import { changeRecord, type OpenRecord } from "../record/records.ts";

export const practiceKey = (player: string): Key => recordKey(player, "practice");

export async function readPractice(db: Db, player: string): Promise<Progress> {
  return await db.get<Progress>(practiceKey(player)) ?? NO_PROGRESS;
}

async function change(record: OpenRecord, next: (progress: Progress) => Progress): Promise<Progress> {
  const key = practiceKey(record.player), progress = next(await record.tx.peek<Progress>(key) ?? NO_PROGRESS);
  record.tx.set(key, progress);
  record.save();
  return progress;
}

/** `next` must be safe to apply to its own result. */
export function changePractice(
  db: Db,
  player: string,
  next: (progress: Progress) => Progress,
): Promise<Progress> {
  return changeRecord(db, player, (record) => change(record, next));
}

/** Takes over the progress of a player who was merged into this record's. */
export async function movePractice(record: OpenRecord, from: string): Promise<void> {
  const guest = await record.tx.peek<Progress>(practiceKey(from));
  if (!guest) return;
  await change(record, (host) => merged(host, guest));
  record.tx.delete(practiceKey(from));
}
