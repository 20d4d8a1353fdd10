/** A player's devices and keys, as their page lists them. */
import { dateIn } from "../../engine/flood/daily.ts";
import type { DeviceView, KeyView } from "../../engine/player/view.ts";
import { hash, randomId } from "../../store/hash.ts";
import { readDevices } from "../../store/player/devices.ts";
import type { Account } from "../../store/player/players.ts";
import type { RequestState } from "../http/state.ts";

export interface Overview {
  /** By which the site's owner can find the record. It signs nobody in. */
  id: string;
  /** The caller's comes first, and then the newest. */
  devices: DeviceView[];
  keys: KeyView[];
  /** For the forms that make a recovery key. */
  ticket: string;
}

/** Stands for a device or a key on a page. */
export function handleOf(id: string): string {
  return hash(`handle ${id}`);
}

/** How a ticket begins if it was issued since the player's present recovery key was made. */
export function ticketPrefix({ keys = [] }: Account): string {
  return `${keys.findLast(({ kind }) => kind === "recovery")?.addedAt ?? 0}.`;
}

export async function readOverview({ db, caller, zone }: RequestState): Promise<Overview> {
  const visitor = await caller.visitor(), rows = await readDevices(db, visitor);
  const dateOf = (time?: number): string | undefined => time === undefined ? time : dateIn(zone, time);
  const devices = visitor.devices.map((device, i): DeviceView => {
    const isThis = device === visitor.device, row = rows[i];
    const { browser, system } = isThis ? visitor.make : row ?? {};
    const [added, used] = [row?.addedAt, row?.usedAt].map(dateOf);
    return { handle: handleOf(device), isThis, browser, system, added, used };
  });
  return {
    id: visitor.id,
    devices: devices.reverse().sort((a, b) => Number(b.isThis) - Number(a.isThis)),
    keys: (visitor.keys ?? []).map(({ id, addedAt, ...key }) => ({
      ...key,
      handle: handleOf(id),
      added: dateIn(zone, addedAt),
    })),
    ticket: ticketPrefix(visitor) + randomId(),
  };
}
