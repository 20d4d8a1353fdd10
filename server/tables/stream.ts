/** A table's server-sent events. Each holds the whole view, so a client that missed some needs only the next. */
import { seatOf, type Table } from "../../engine/azool/table/table.ts";
import { viewOf } from "../../engine/azool/table/view.ts";
import { PING_MS } from "../../engine/azool/table/limits.ts";
import { idsOf, type Player } from "../../store/players.ts";
import { HttpError } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { follow, type Listener, listenersAt, unfollow } from "./feed.ts";

/** Counted apart, so that spectators cannot crowd out a player. Both are for one table on one server. */
export const STREAMS_A_PLAYER = 8;
export const SPECTATOR_STREAMS = 32;
const STREAMS_A_SERVER = 4000;
/** A client this many events behind has stopped reading. */
const BACKLOG = 32;

const encoder = new TextEncoder();
let open = 0;

function checkRoom(state: RequestState, id: string, owner: string | null): void {
  if (open >= STREAMS_A_SERVER || state.stopping.aborted) {
    throw new HttpError(503, "busy", "The server cannot open another stream just now.", 5);
  }
  const limit = owner === null ? SPECTATOR_STREAMS : STREAMS_A_PLAYER;
  if (listenersAt(id).filter((listener) => listener.owner === owner).length < limit) return;
  const who = owner === null ? "Spectators have" : "You have";
  throw new HttpError(
    429,
    "too_many_streams",
    `${who} ${limit} streams open on this table, which is the limit.`,
    10,
  );
}

export function streamTable(state: RequestState, table: Table, player: Player): Response {
  const caller = idsOf(player);
  const owner = seatOf(table, caller) === null ? null : player.id;
  checkRoom(state, table.id, owner);
  let release: () => void;
  const body = new ReadableStream<Uint8Array>({
    start(controller): void {
      const end = (): void => {
        release();
        controller.close();
      };
      const send = (event: string, data: unknown): void => {
        if (controller.desiredSize! < -BACKLOG) return end();
        controller.enqueue(encoder.encode(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`));
      };
      const listener: Listener = {
        owner,
        end,
        hear: (table) => send("table", viewOf(table, caller, Date.now())),
      };
      // An event and not a comment, since a page must see it to know that its connection is alive.
      const ping = setInterval(() => send("ping", null), PING_MS);
      let released = false;
      release = () => {
        if (released) return;
        released = true;
        open--;
        clearInterval(ping);
        state.stopping.removeEventListener("abort", end);
        unfollow(table.id, listener);
      };
      open++;
      state.stopping.addEventListener("abort", end);
      follow(state, table, listener);
    },
    cancel: () => release(),
  });
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      // Compressing or buffering on the way would hold events back.
      "cache-control": "private, no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
