/** A table's server-sent events. Each holds the whole view, so a client that missed some needs only the next. */
import { PING_MS } from "../../engine/tables/limits.ts";
import { type Caller, seatOf, type Table } from "../../engine/tables/table.ts";
import { viewOf } from "../../engine/tables/view.ts";
import { findPlayer, idsOf, type Player } from "../../store/player/players.ts";
import { HttpError } from "../http/responses.ts";
import type { RequestState } from "../http/state.ts";
import { playBots } from "./bots.ts";
import type { Listener } from "./feed.ts";

/** Counted apart, so that spectators cannot crowd out a player. Both are for one table on one server. */
export const STREAMS_A_PLAYER = 8;
export const SPECTATOR_STREAMS = 32;
/** A client this many events behind has stopped reading. */
const BACKLOG = 32;

/** The state of the page that listens. A program gives none, and hears only of new versions. */
export type Page = "visible" | "hidden" | undefined;

const encoder = new TextEncoder();

/** Throws unless there is room for another stream. Call what it returns when that ends. */
function holdRoom(state: RequestState, id: string, owner: string | null): () => void {
  if (state.stopping.aborted) {
    throw new HttpError(
      503,
      "busy",
      "The server cannot open another stream just now.",
      { reason: "busy" },
      5,
    );
  }
  const limit = owner === null ? SPECTATOR_STREAMS : STREAMS_A_PLAYER;
  if (state.tables.listenersAt(id).filter((listener) => listener.owner === owner).length >= limit) {
    const who = owner === null ? "Spectators have" : "You have";
    throw new HttpError(
      429,
      "too_many_streams",
      `${who} ${limit} streams open on this table, which is the limit.`,
      { reason: "tooMuchOpen" },
      10,
    );
  }
  return state.share.holdStream(owner === null ? "spectator" : "player");
}

class TableStream implements Listener {
  readonly owner: string | null;
  readonly visible: boolean;
  caller: Caller;
  readonly body: ReadableStream<Uint8Array>;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  readonly #released = new AbortController();
  /** The latest table heard. */
  #table: Table;
  #sentVersion = 0;

  constructor(
    readonly state: RequestState,
    table: Table,
    readonly player: Player,
    readonly page: Page,
  ) {
    this.#table = table;
    this.visible = page === "visible";
    this.caller = idsOf(player);
    this.owner = seatOf(table, this.caller) === null ? null : player.id;
    const freeRoom = holdRoom(state, table.id, this.owner);
    this.body = new ReadableStream({
      start: (controller) => void (this.#controller = controller),
      cancel: () => this.#released.abort(),
    });
    // An event and not a comment, since a page must see it to know that its connection is alive. A hidden page gets
    // none: on Deno Deploy any byte keeps the instance running, and billed.
    const ping = page === "hidden" ? undefined : setInterval(() => this.#send("ping", null), PING_MS);
    const { signal } = this.#released;
    state.stopping.addEventListener("abort", () => this.end(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ping);
      freeRoom();
      state.tables.unfollow(table.id, this);
    });
  }

  hear(table: Table): void {
    if (table.signOuts !== this.#table.signOuts) this.#checkSignedIn().catch(() => this.end());
    this.#table = table;
    if (table.version > this.#sentVersion) this.#sendView("table");
    else if (this.page) this.#sendView("aside");
  }

  end(): void {
    if (this.#released.signal.aborted) return;
    this.#released.abort();
    this.#controller.close();
  }

  async #checkSignedIn(): Promise<void> {
    const present = await findPlayer(this.state.db, this.player.device);
    if (present && present.row?.owner === this.player.row?.owner) return;
    this.caller = [];
    this.#sendView("table");
  }

  #sendView(event: "table" | "aside"): void {
    this.#sentVersion = this.#table.version;
    this.#send(event, viewOf(this.#table, this.caller, Date.now()));
  }

  #send(event: string, data: unknown): void {
    if (this.#controller.desiredSize! < -BACKLOG) this.end();
    if (this.#released.signal.aborted) return;
    this.#controller.enqueue(encoder.encode(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`));
  }
}

export function streamTable(
  state: RequestState,
  table: Table,
  player: Player,
  page: Page,
): Response {
  const stream = new TableStream(state, table, player, page);
  // The feed may outlive this request, so it is given no more of it than the bots need.
  const { db, share, tables } = state;
  tables.follow(table, stream, playBots.bind(null, { db, share, tables }));
  return new Response(stream.body, {
    headers: {
      "content-type": "text/event-stream",
      // Compressing or buffering on the way would hold events back.
      "cache-control": "private, no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
