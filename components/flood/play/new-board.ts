/** The addresses at which another game begins. */
import { modeOf } from "../../../engine/flood/climb.ts";
import { type BoardLink, carriedQuery } from "../../../engine/flood/link.ts";

/** The way into this board's mode, or into free play for a board that has none. */
export function modePath({ kind, path }: BoardLink): string {
  return kind === "daily" || kind === "board" ? "/play" : modeOf(path);
}

/** The path that deals another board like this one, whatever game is in progress. */
export function newBoardPath(link: BoardLink): string {
  return `${modePath(link)}?new`;
}

/** Starts this board again, without JavaScript. */
export function retryPath(link: BoardLink): string {
  return [`${link.path}?moves=&undos=1`, carriedQuery(link)].filter(Boolean).join("&");
}
