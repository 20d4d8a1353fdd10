/** All that players can say to each other. The words are fixed, so nothing needs moderating. */
export const REACTIONS = {
  hello: "Hello!",
  nice: "Nice move!",
  oops: "Oops!",
  thinking: "Thinking…",
  thanks: "Thanks!",
  "good-game": "Good game!",
} as const;

export type ReactionName = keyof typeof REACTIONS;

export interface Reaction {
  readonly name: ReactionName;
  /** By the server's clock. It tells one reaction from the next. */
  readonly at: number;
}

/** The least time between two reactions from one seat. */
export const REACTION_GAP_MS = 3000;
