import { count } from "../../engine/words.ts";

/** What a challenge of `moves` on the board at `path` asks, as "beat 17 moves". A puzzle's par can only be matched. */
export function dare(path: string, moves: number, withHelp = false): string {
  const aim = `${path.startsWith("/puzzle/") ? "match" : "beat"} ${count(moves, "move")}`;
  return withHelp ? `${aim} (made with help)` : aim;
}
