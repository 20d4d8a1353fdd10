/** Tells the player, on any page, that it is their turn at a table. Tabs share what they learn, so only one tells. */
import { HIDDEN_TAB, MENU, pauseAfter } from "../../engine/tables/pace.ts";
import { isCurrent, isOpen, isYourTurn } from "../../engine/tables/turn.ts";
import type { Lobby, TableView } from "../../engine/tables/view.ts";
import { feedback } from "../site/feedback.ts";
import { setMark } from "../site/marks.ts";
import { load, save, STORAGE_PREFIX } from "../site/storage.ts";
import { request, TABLES_API } from "./api.ts";
import { hasTables, noteHasTables } from "./cookie.ts";
import { notifyTurn, wantsNotifications } from "./notify.ts";

const KEY = "table-turns";

/** By table. `turn` is null unless it is the player's, and then tells that turn from their next. */
type Turns = Record<string, { revision: number; turn: number | null; invited: boolean }>;

const knownTurns = (): Turns => load<Turns>(KEY) ?? {};

function drawMark(): void {
  const waiting = Object.values(knownTurns()).filter(({ turn, invited }) => turn !== null || invited);
  setMark("/azool", waiting.length, waiting.every(({ invited }) => invited) ? "Rematch" : "Your turn");
}

/** Takes in the latest of a table, and tells the player if their turn has come since this device last heard of it. */
export function noteTable(view: TableView): void {
  const { [view.id]: known, ...others } = knownTurns();
  if (known?.revision > view.revision) return;
  const turn = isYourTurn(view) ? view.game.length : null;
  if (view.seat !== null && isOpen(view)) {
    const { invited, standIn } = view.seats[view.seat];
    noteHasTables();
    save(KEY, { ...others, [view.id]: { revision: view.revision, turn, invited: invited && !standIn } });
  } else if (known) save(KEY, others);
  drawMark();
  if (!known || turn === null || turn === known.turn) return;
  feedback("turn");
  if (document.hidden && wantsNotifications()) notifyTurn(view).catch(() => {});
}

function noteLobby({ tables }: Lobby): void {
  const listed = Object.entries(knownTurns()).filter(([id]) => tables.some((table) => table.id === id));
  save(KEY, Object.fromEntries(listed));
  tables.forEach(noteTable);
  drawMark();
}

/** How long to wait before asking again. A table's own page follows that table by itself. */
function pauseFor(tables: readonly TableView[], age: number): number {
  const elsewhere = tables.filter((table) => isCurrent(table) && !location.pathname.endsWith(table.id));
  const quiet = age + Math.min(...elsewhere.map(({ quietFor }) => quietFor));
  if (!document.hidden) return pauseAfter(quiet, MENU);
  // Each table listed costs one more read.
  return pauseAfter(quiet, HIDDEN_TAB) * Math.max(1, tables.length / 4);
}

/**
 * Keeps the mark up to date. A table's page does not ask while hidden, since its stream already spends a hidden
 * tab's reads. Returns a function that stops it.
 */
export function watchTurns(): () => void {
  const watching = new AbortController(), { signal } = watching;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let tables: readonly TableView[] = [], listedAt = 0;

  function schedule(): void {
    clearTimeout(timer);
    if (signal.aborted || !hasTables()) return;
    if (document.hidden && location.pathname.startsWith("/azool/tables/")) return;
    timer = setTimeout(ask, pauseFor(tables, Date.now() - listedAt));
  }

  async function ask(): Promise<void> {
    const lobby = await request<Lobby>(TABLES_API).catch(() => undefined);
    if (lobby) {
      tables = lobby.tables;
      listedAt = Date.now();
      noteLobby(lobby);
    }
    schedule();
  }

  const resume = (): unknown => document.hidden || !hasTables() ? schedule() : ask();
  document.addEventListener("visibilitychange", resume, { signal });
  addEventListener("online", resume, { signal });
  addEventListener("storage", ({ key }) => key === STORAGE_PREFIX + KEY && drawMark(), { signal });
  ask();
  return () => {
    watching.abort();
    clearTimeout(timer);
  };
}
