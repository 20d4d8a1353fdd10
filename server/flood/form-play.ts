/**
 * Games played by the forms, without JavaScript. Such a browser can keep no list of its own, so the `forms` cookie has
 * the address of its latest game in each mode, latest first.
 */
import { InputError } from "../../engine/errors.ts";
import { modeOf } from "../../engine/flood/climb.ts";
import { outcomeOf, replay } from "../../engine/flood/game.ts";
import { type BoardLink, carriedQuery, readBoardLink } from "../../engine/flood/link.ts";
import { boardOf, parseBoardPath } from "../../engine/flood/path.ts";
import type { RequestState } from "../http/state.ts";

/** In characters, which leaves a cookie room to escape each of them. */
const ROOM = 1000;

/** Anyone can write a cookie, so an address counts only if it opens a board of this site. */
function linkAt(address: string): BoardLink | undefined {
  const [path, query] = address.split("?");
  try {
    const id = parseBoardPath(path), link = readBoardLink(id, boardOf(id), new URLSearchParams(query));
    return link.path === path && /^[\w/?&=-]+$/.test(address) ? link : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** The second release kept two such games, in `current` and `aside`. */
export function formGames({ cookies }: RequestState): string[] {
  const kept = ["forms", "current", "aside"].map((name) => cookies.get(name)).join(" ");
  return kept.slice(0, ROOM).split(" ").filter((address) => address && linkAt(address));
}

/** Both releases led `/` to the game in `current`, at any of the `open` levels. This is that game's mode. */
export function releasedHome({ cookies }: RequestState, open: readonly number[]): string | undefined {
  const link = linkAt(cookies.get("current") ?? "");
  return link?.level && open.includes(link.level) ? modeOf(link.path) : undefined;
}

function keep({ cookies }: RequestState, games: string[]): void {
  while (games.join(" ").length > ROOM) games.pop();
  cookies.set("forms", games.join(" "));
  for (const name of ["current", "aside", "ladder", "seen"]) cookies.set(name, "");
}

/**
 * Returns `link`, marked as the player's `own` if they reached its position themselves, and then keeps the game. A move
 * by form and a link to a position are the same GET, but only the move comes from the site's own page.
 */
export function followForms(req: Request, state: RequestState, link: BoardLink): BoardLink {
  const { path, board, moves, undos } = link;
  if (moves === undefined) return link;
  const games = formGames(state), others = games.filter((address) => modeOf(address) !== modeOf(path));
  const kept = games.map(linkAt).find((game) => game!.path === path)?.moves ?? "";
  const referrer = URL.parse(req.headers.get("referer") ?? ""), site = req.headers.get("sec-fetch-site");
  // A client that never says where it comes from is playing as long as it goes one move at a time.
  const silent = !referrer && !site;
  const moved = req.method === "POST" || site === "same-origin" ||
    referrer?.host === new URL(state.origin).host || silent && kept.startsWith(moves.slice(0, -1));
  const followed = { ...link, own: moved || kept.startsWith(moves) };

  if (moved) {
    const query = [`moves=${moves}`, undos && "undos=1", carriedQuery(followed)].filter(Boolean).join("&");
    const address = `${path}?${query}`, goesOn = !outcomeOf(board, replay(board, moves));
    keep(state, goesOn && address.length <= ROOM ? [address, ...others] : others);
  } else if (silent && games.length === 0) keep(state, [path]);
  return followed;
}
