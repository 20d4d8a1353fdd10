/** Tells the player, on any page, that it is their turn at a table. Tabs share what they learn, so only one tells. */
import type { GameKind } from "../../engine/tables/games.ts";
import { isCurrent, isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import type { Lobby, TableView } from "../../engine/tables/view.ts";
import { feedback } from "../site/feedback.ts";
import { setMark } from "../site/marks.ts";
import { poll } from "../site/poll.ts";
import { answerTo } from "../site/request.ts";
import { getCookie, load, save, setCookie, STORAGE_PREFIX } from "../site/storage.ts";
import { notifyTurn, wantsNotifications } from "./alerts.ts";
import { FIRST_GAME, GAME_NAMES, PAUSES, tablePath } from "./api.ts";

const KEY = "table-turns";
/** Says that the player may have an open table. The server sets and clears it too. */
const COOKIE = "tables";
const KINDS = Object.keys(GAME_NAMES);

/** By table. `turn` is null unless it is the player's, and then tells that turn from their next. */
type Turns = Record<string, { kind?: GameKind; revision: number; turn: number | null; invited: boolean }>;

const knownTurns = (): Turns => load<Turns>(KEY) ?? {};

export const hasTables = (): boolean => getCookie(COOKIE) !== undefined;

function drawMarks(): void {
  const waiting = Object.values(knownTurns()).filter(({ turn, invited }) => turn !== null || invited);
  for (const game of KINDS) {
    const here = waiting.filter(({ kind = FIRST_GAME }) => kind === game);
    setMark(`/${game}`, here.length, here.every(({ invited }) => invited) ? "Rematch" : "Your turn");
  }
}

/** Takes in the latest of a table, and tells the player if their turn has come since this device last heard of it. */
export function noteTable(view: TableView): void {
  const { id, kind, revision } = view, { [id]: known, ...others } = knownTurns();
  if (known?.revision > revision) return;
  const turn = isYourTurn(view) ? view.game.length : null;
  if (view.seat !== null && isOpen(view)) {
    const { invited, standIn } = view.seats[view.seat];
    setCookie(COOKIE, "1");
    save(KEY, { ...others, [id]: { kind, revision, turn, invited: invited && !standIn } });
  } else if (known) save(KEY, others);
  drawMarks();
  if (!known || turn === null || turn === known.turn) return;
  feedback("turn");
  if (document.hidden && wantsNotifications()) notifyTurn(view).catch(() => {});
}

function noteList(tables: readonly TableView[]): void {
  const listed = Object.entries(knownTurns()).filter(([id]) => tables.some((table) => table.id === id));
  save(KEY, Object.fromEntries(listed));
  tables.forEach(noteTable);
  drawMarks();
}

/** Keeps the marks up to date, and asks nothing for a player who has no table. Returns a function that stops it. */
export function watchTurns(): () => void {
  let tables: readonly TableView[] = [], listedAt = 0, asked = false;

  async function ask(): Promise<void> {
    if (!hasTables()) return;
    asked = true;
    const lobbies = await Promise.all(KINDS.map((kind) => answerTo<Lobby>(`/api/${kind}/tables`)));
    if (!lobbies.every((lobby) => lobby !== undefined)) return;
    tables = lobbies.flatMap((lobby) => lobby.tables);
    listedAt = Date.now();
    noteList(tables);
  }

  function pause(): number {
    // A table's page asks for its own table, which is all that a hidden tab may spend.
    if (!hasTables() || (document.hidden && location.pathname.includes("/tables/"))) return Infinity;
    // Another tab may have opened the player's first table.
    if (!asked) return 0;
    const elsewhere = tables.filter((table) => isCurrent(table) && location.pathname !== tablePath(table));
    const quiet = Date.now() - listedAt + Math.min(...elsewhere.map(({ quietFor }) => quietFor));
    // Each table listed costs one more read.
    return document.hidden ? PAUSES.hiddenList(quiet) * Math.max(1, tables.length / 4) : PAUSES.list(quiet);
  }

  const onStorage = ({ key }: StorageEvent): unknown => key === STORAGE_PREFIX + KEY && drawMarks();
  addEventListener("storage", onStorage);
  const asking = poll({ ask, pause, whileHidden: "ask" });
  return () => {
    asking.stop();
    removeEventListener("storage", onStorage);
  };
}
