/** The one thing that a page asks for news. The marks, the signal of a turn and every list follow its answer. */
import { signal } from "@preact/signals";
import { isYourTurn, tablePath } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { type Today, whatWaits } from "../../engine/today/today.ts";
import { feedback } from "../site/feedback.ts";
import { onePerPage } from "../site/page.ts";
import { type Heard, type Poll, poll } from "../site/poll.ts";
import { request } from "../site/request.ts";
import { load, save, STORAGE_PREFIX } from "../site/storage.ts";
import { PAUSES } from "../tables/api.ts";
import { followDay, playerDay, setClock } from "./day.ts";
import { drawMarks } from "./marks.ts";

/** The last answer. It is what a page knows without a network, and how tabs agree that only one signals a turn. */
const KEY = "today";

export const lastKnownToday = (): Today | undefined => load<Today>(KEY);

/** A table's own page hears of it sooner than the news does. */
function later(table: TableView, known: Today | undefined): TableView {
  return known?.tables.find(({ id, revision }) => id === table.id && revision > table.revision) ?? table;
}

function isNewTurn(table: TableView, known: Today | undefined): boolean {
  const before = known?.tables.find(({ id }) => id === table.id);
  return !!before && isYourTurn(table) && !(isYourTurn(before) && before.game === table.game);
}

/** What changes when something happens, and not as time passes. */
function gistOf(today: Today | undefined): string {
  return JSON.stringify([today?.news, today?.tables.map(({ id, version }) => [id, version])]);
}

class News {
  /** Undefined until the page has heard anything. */
  readonly latest = signal<Today | undefined>(undefined);
  /** Whether the last ask went unanswered, so that `latest` may be out of date. */
  readonly stale = signal(false);
  #asking: Poll | undefined;
  /** The table whose page this is. */
  #table: TableView | undefined;
  #isOnShow = false;
  #askedAt = 0;
  /** When the page was last opened or woken, or heard of a change. */
  #livelyAt = Date.now();

  /** Asks at once, on waking, at midnight, and between those as often as news is likely. Returns what stops it. */
  start(): () => void {
    const listening = new AbortController();
    let { date } = playerDay();
    const stopFollowing = followDay((day, woken) => {
      if (day.date !== date && !woken) this.refresh();
      date = day.date;
    });
    this.#asking = poll({
      ask: (woken) => this.#ask(woken),
      pause: () => this.#pause(),
      whileHidden: "rest",
    });
    addEventListener("storage", ({ key }) => key === STORAGE_PREFIX + KEY && this.#show(lastKnownToday()), {
      signal: listening.signal,
    });
    this.refresh();
    return () => {
      this.#asking?.stop();
      stopFollowing();
      listening.abort();
    };
  }

  /** For when the player has just changed something. */
  async refresh(): Promise<void> {
    await this.#asking?.poke();
  }

  /** Says that the page lists the news, and so is worth keeping more current than a mark. */
  putOnShow(): void {
    this.#isOnShow = true;
  }

  /** Takes in what a table's own page has heard. */
  noteTable(view: TableView): void {
    this.#table = view;
    const known = lastKnownToday();
    if (known) this.#take(known);
  }

  async #ask(woken: boolean): Promise<Heard | void> {
    const outcome = await request<Today>("/api/today"), before = gistOf(this.latest.value);
    this.#askedAt = Date.now();
    this.stale.value = outcome.state !== "answered";
    if (outcome.state === "answered") {
      setClock(outcome.answer.now);
      this.#take(outcome.answer);
      if (outcome.answer.turns.length > 0) this.#sendMoves().catch(() => {});
    } else if (!this.latest.value) this.#show(lastKnownToday());
    if (woken || gistOf(this.latest.value) !== before) this.#livelyAt = Date.now();
    if (outcome.state === "later") return outcome;
  }

  /** A turn may be one that the player has already taken, without a connection. */
  async #sendMoves(): Promise<void> {
    if (await (await import("../tables/moves.ts")).sendWaitingMoves()) this.refresh();
  }

  #take(heard: Today): void {
    const known = lastKnownToday(), own = this.#table;
    const listed = heard.tables.find(({ id }) => id === own?.id);
    const merged = own && !(listed && listed.revision > own.revision)
      ? [own, ...heard.tables.filter((table) => table !== listed)]
      : heard.tables;
    const tables = merged.map((table) => later(table, known)).filter(({ seat }) => seat !== null);
    const today = { ...heard, tables, ...whatWaits({ ...heard, tables }) };
    save(KEY, today);
    this.#show(today);
    if (tables.some((table) => isNewTurn(table, known))) feedback("turn");
  }

  #show(today: Today | undefined): void {
    this.latest.value = today;
    if (today) drawMarks(today);
  }

  #pause(): number {
    const { tables = [] } = this.latest.value ?? {};
    const elsewhere = tables.filter((table) => location.pathname !== tablePath(table));
    const quiet = Date.now() - this.#askedAt + Math.min(...elsewhere.map(({ quietFor }) => quietFor));
    const eager = this.#isOnShow || this.stale.value;
    return PAUSES.news(eager ? Math.min(quiet, Date.now() - this.#livelyAt) : quiet);
  }
}

export const news = onePerPage(() => new News());
