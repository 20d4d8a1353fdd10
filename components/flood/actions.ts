import type { BoardLink } from "../../engine/flood/link.ts";

/** What the player can ask for that is not in the page's first script. */
export type Actions = Record<"hint" | "solution" | "review" | "share" | "copyLink" | "table", () => void>;

/** The path that deals another board like this one. */
export function newBoardPath({ kind, path }: BoardLink): string {
  return kind === "daily" || kind === "board" ? "/play" : path.slice(0, path.lastIndexOf("/"));
}
