/**
 * The player's list of groups, as this device last heard it. Each asking costs reads, so it grows rarer the longer
 * the list has stayed the same.
 */
import type { GroupList } from "../../engine/groups/view.ts";
import { load, save } from "../site/storage.ts";
import { askGroups } from "./api.ts";
import { invitedTo } from "./cookies.ts";

const KEY = "groups";
const SHORTEST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;
/** The wait, as a part of the time for which nothing has changed. */
const PATIENCE = 1 / 4;

interface Heard {
  list: GroupList;
  /** The `invited` cookie that the list answers. */
  invited?: string;
  at: number;
  changedAt: number;
}

/** Requests take turns, so that an older answer cannot replace a newer one. */
let asking: Promise<unknown> = Promise.resolve();

function lastHeard(): Heard | undefined {
  const heard = load<Heard>(KEY);
  return heard?.invited === invitedTo() ? heard : undefined;
}

export function knownList(): GroupList | undefined {
  return lastHeard()?.list;
}

/** How long it is until the list is worth asking for again. */
export function untilListIsDue(): number {
  const heard = lastHeard(), now = Date.now();
  if (!heard || heard.at > now) return 0;
  const wait = Math.min(Math.max(PATIENCE * (heard.at - heard.changedAt), SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
  return Math.max(0, heard.at + wait - now);
}

async function ask(expectNews: boolean): Promise<void> {
  const response = await askGroups("");
  if (!response.ok) return;
  const list: GroupList = await response.json(), before = lastHeard(), at = Date.now();
  const quiet = before && !expectNews && JSON.stringify(before.list) === JSON.stringify(list);
  save(KEY, { list, invited: invitedTo(), at, changedAt: quiet ? before.changedAt : at } satisfies Heard);
}

/** Without a server, what is known stays. `expectNews` makes the waits short again. */
export async function refreshList(expectNews = false): Promise<void> {
  await (asking = asking.then(() => ask(expectNews)).catch(() => {}));
}
