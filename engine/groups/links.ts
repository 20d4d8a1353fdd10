/** The addresses of groups' pages. */

export function isGroupId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** `date` is the day to show in a daily group. */
export function groupLink(id: string, date?: string | null): string {
  return `/groups/${id}${date ? `?date=${date}` : ""}`;
}

export function replaysLink(id: string, date: string | null, member: number): string {
  return `/groups/${id}/replays?member=${member}${date ? `&date=${date}` : ""}`;
}

/** The day on which a daily group shows the board at a canonical path, if it is a daily board. */
export function dateOfBoard(path: string): string | undefined {
  return /^\/daily\/(.*)/.exec(path)?.[1];
}

/** The page that sets a challenge on the board at `path`. */
export function challengePath(path: string): string {
  return `/groups/new?board=${path}`;
}
