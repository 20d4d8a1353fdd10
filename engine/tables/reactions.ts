/** All that players can say to each other. The words are fixed, so nothing needs moderating. */
export const REACTIONS = ["hello", "nice", "oops", "thinking", "thanks", "good-game"] as const;

export type ReactionName = typeof REACTIONS[number];

export interface Reaction {
  readonly name: ReactionName;
  /** By the server's clock. It tells one reaction from the next. */
  readonly at: number;
}

/** The least time between two reactions from one seat. */
export const REACTION_GAP_MS = 3000;
