/** What a player would be sorry to lose with their browser. */
export type Stake = "streak" | "group" | "table";

const STREAK_DAYS = 3;

export function stakeOf({ streak = 0, groups = 0, tables = 0 }): Stake | undefined {
  if (streak >= STREAK_DAYS) return "streak";
  if (groups > 0) return "group";
  return tables > 0 ? "table" : undefined;
}
