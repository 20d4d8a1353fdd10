/** The server's side of the climb, which a device keeps in cookies so that a page needs no KV to know it. */
import { type Climb, parseClimb, slotsAfterMove } from "../../engine/flood/climb.ts";
import { outcomeOf, replay } from "../../engine/flood/game.ts";
import type { BoardLink } from "../../engine/flood/link.ts";
import type { RequestState } from "../http/state.ts";

const CLIMB_COOKIES = ["ladder", "unsent", "current", "aside"];

export function readClimb({ cookies }: RequestState): Climb {
  return parseClimb(Object.fromEntries(CLIMB_COOKIES.map((name) => [name, cookies.get(name)])));
}

/**
 * Keeps the game of someone who plays by forms. A move by form and a link to a position are the same GET, but only
 * the move comes from the board's own page.
 */
export function noteFormMove(req: Request, state: RequestState, link: BoardLink): void {
  const { level, path, board, moves, undos } = link;
  if (!level || moves === undefined) return;
  const referrer = URL.parse(req.headers.get("referer") ?? "");
  const fromBoard = referrer?.pathname === path;
  // A client that never says where it comes from may be playing, so it keeps its board, though not its position.
  const unknown = !referrer && !req.headers.has("sec-fetch-site");
  const climb = readClimb(state);
  if (req.method === "GET" && !fromBoard && !(unknown && !climb.current)) return;

  const position = fromBoard ? `?moves=${moves}${undos ? "&undos=1" : ""}` : "";
  const inPlay = moves !== "" && !outcomeOf(board, replay(board, moves));
  for (
    const [name, value] of slotsAfterMove(climb, { level, path }, inPlay ? path + position : undefined)
  ) {
    state.cookies.set(name, value);
  }
}
