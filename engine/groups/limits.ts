/** The limits of groups, which the server keeps. */
export const MAX_MEMBERS = 50;
/** The groups and challenges that one player may create or join. */
export const MAX_GROUPS = 50;
/** A group expires this long after its last result or change. */
export const IDLE_DAYS = 60;
/** The closed weeks whose points a group keeps. Its table of weeks won counts them all. */
export const WEEKS_KEPT = 12;
/** A limit is mentioned only to someone who has this few places left. */
export const FEW_LEFT = 5;

export function isFull({ members }: { members: unknown[] }): boolean {
  return members.length >= MAX_MEMBERS;
}
