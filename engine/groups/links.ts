/** The addresses of groups' pages. */

/** `date` is the day to show in a daily group. */
export function groupLink(id: string, date?: string | null): string {
  return `/groups/${id}${date ? `?date=${date}` : ""}`;
}

export function replaysLink(id: string, date: string | null, member: number): string {
  return `/groups/${id}/replays?member=${member}${date ? `&date=${date}` : ""}`;
}
