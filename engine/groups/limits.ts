/** The limits of groups, which pages state and the server keeps. */
export const MAX_MEMBERS = 50;
/** The groups and challenges that one player may create or join. */
export const MAX_GROUPS = 50;
/** A group expires this long after its last result or change. */
export const IDLE_DAYS = 60;

export function isFull({ members }: { members: unknown[] }): boolean {
  return members.length >= MAX_MEMBERS;
}
