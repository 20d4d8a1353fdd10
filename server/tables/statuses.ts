/** The HTTP status of each refusal at a table that is not simply bad input. */
export const TABLE_STATUSES: Record<string, number | undefined> = {
  not_seated: 403,
  not_your_turn: 403,
  no_table: 404,
  stale_version: 409,
  not_started: 409,
  not_finished: 409,
  not_away: 409,
  table_full: 409,
  seat_taken: 409,
  too_many_tables: 409,
  too_many_reactions: 429,
};
