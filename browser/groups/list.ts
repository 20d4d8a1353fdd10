/**
 * The player's list of groups, as this device last heard it. Each asking costs reads, so it grows rarer the longer
 * the list has stayed the same.
 */
import type { GroupList } from "../../engine/groups/view.ts";
import { answerTo } from "../site/request.ts";
import { getCookie, load, save } from "../site/storage.ts";

const KEY = "groups";
const SHORTEST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;
/** The wait, as a part of the time for which nothing has changed. */
const PATIENCE = 1 / 4;

interface KnownList {
  list: GroupList;
  /** When it was asked for. */
  at: number;
  changedAt: number;
}

export function hasGroups(): boolean {
  return getCookie("groups") !== undefined;
}

function lastKnown(): KnownList | undefined {
  return load(KEY);
}

export function knownList(): GroupList | undefined {
  return lastKnown()?.list;
}

/** How long it is until the list is worth asking for again. */
export function untilListIsDue(): number {
  const known = lastKnown(), now = Date.now();
  if (!known || known.at > now) return 0;
  const wait = Math.min(Math.max(PATIENCE * (known.at - known.changedAt), SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
  return Math.max(0, known.at + wait - now);
}

/** Without a server, what is known stays. `expectNews` makes the waits short again. */
export async function refreshList(expectNews = false): Promise<void> {
  const at = Date.now(), list = await answerTo<GroupList>("/api/groups"), before = lastKnown();
  const overtaken = before && before.at > at && before.at <= Date.now();
  if (!list || overtaken) return;
  const quiet = before && !expectNews && JSON.stringify(before.list) === JSON.stringify(list);
  save(KEY, { list, at, changedAt: quiet ? before.changedAt : at } satisfies KnownList);
}
