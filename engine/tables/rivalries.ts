/** Wins and losses between the members of a group, at the tables that were opened from it. */

/** How often one member has beaten another, under "WINNER LOSER", by their numbers in the group. */
export type Wins = Readonly<Record<string, number>>;

interface Named {
  readonly id: number;
  readonly name: string;
}

/** Two members who have played. The reader comes first, or else whoever leads. */
export interface Rivalry {
  readonly names: readonly [string, string];
  readonly wins: readonly [number, number];
  readonly yours: boolean;
}

/** Adds each `[winner, loser]`, and forgets those who have left the group, so that the value stays small. */
export function withWins(wins: Wins, members: readonly Named[], added: readonly (readonly number[])[]): Wins {
  const ids = new Set(members.map(({ id }) => String(id)));
  const next = Object.fromEntries(
    Object.entries(wins).filter(([pair]) => pair.split(" ").every((id) => ids.has(id))),
  );
  for (const pair of added) next[pair.join(" ")] = (next[pair.join(" ")] ?? 0) + 1;
  return next;
}

/** The reader's own first, and then those with the most games. */
export function rivalriesOf(wins: Wins, members: readonly Named[], reader?: number): Rivalry[] {
  const won = (a: Named, b: Named): number => wins[`${a.id} ${b.id}`] ?? 0;
  const games = ({ wins }: Rivalry): number => wins[0] + wins[1];
  return members.flatMap((one, index) =>
    members.slice(index + 1).map((other): Rivalry => {
      const yours = one.id === reader || other.id === reader;
      const [a, b] = (yours ? other.id === reader : won(other, one) > won(one, other))
        ? [other, one]
        : [one, other];
      return { names: [a.name, b.name], wins: [won(a, b), won(b, a)], yours };
    })
  ).filter(games).sort((a, b) => Number(b.yours) - Number(a.yours) || games(b) - games(a));
}
