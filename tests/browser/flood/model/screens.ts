/** Reads each screen as a player would, and compares it with the model's record. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Session } from "../../../../browser/flood/session.ts";
import { dailyText } from "../../../../components/flood/daily/daily-text.ts";
import { DailyCard } from "../../../../components/flood/daily/DailyCard.tsx";
import { winToShare } from "../../../../components/flood/daily/DailyShare.tsx";
import { Result } from "../../../../components/flood/play/Result.tsx";
import { dateIn } from "../../../../engine/flood/daily.ts";
import { LEVELS } from "../../../../engine/flood/ladder.ts";
import { findDayPuzzle } from "../../../../engine/today/find-puzzle.ts";
import type { Browser } from "./browser.ts";
import { type Game, starsOf } from "./record.ts";

const todayOf = ({ zone }: Browser) => dateIn(zone, Date.now());
const textOf = (html: string) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

/** The link or list item that has the attribute `hook`, from there on. */
const partOf = (html: string, hook: string, tag = "a") => html.split(hook)[1]?.split(`</${tag}>`)[0] ?? "";

function numberIn(html: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(html);
  return found ? Number(found[1]) : undefined;
}

const starsIn = (html: string) => numberIn(html, /data-stars="(\d)"/);

function bestOf(wins: Game[]): number | undefined {
  const counts = wins.filter(({ assisted }) => !assisted).map(({ moves }) => moves.length);
  return counts.length > 0 ? Math.min(...counts) : undefined;
}

function checkResult({ record }: Browser, session: Session): void {
  const { link: { path, level, grade }, game } = session, html = renderToString(h(Result, { session }));
  if (!game.saved.value) assertEquals(game.played.value, record.firstWin(path)?.moves ?? "", "the board");
  if (!game.report.value) return;
  const recorded = record.find(path, game.played.value);
  // The same moves, made again after help, earn nothing new.
  if (recorded?.won && !textOf(html).includes("Assisted, so no new stars")) {
    assertEquals(starsIn(html), starsOf(recorded), "the result's stars");
  }
  const best = grade ? undefined : bestOf(record.wins(level ? `/level/${level}/` : "/daily/"));
  assertEquals(numberIn(html, /Your best .*? is (\d+)/), best, "the result's best");
}

function checkDailyCard(browser: Browser, session: Session): void {
  const { record, zone } = browser, { path } = session.link, today = todayOf(browser);
  const card = textOf(renderToString(h(DailyCard, { session, zone, drawnAt: Date.now() })));
  const first = record.firstGame(path), win = record.firstWin(path);
  assertEquals(
    [
      card.startsWith(" Today's board"),
      numberIn(card, /first game took (\d+)/),
      numberIn(card, /Streak: (\d+)/),
    ],
    [path.endsWith(today), first?.moves.length, first && record.streak(today)],
    "the daily card",
  );
  if (!win) return;
  const shared = dailyText(path, winToShare(session), {});
  assertStringIncludes(shared, `\n${win.moves.length} moves${win.assisted ? ", assisted" : ""} (target`);
  assertEquals(shared.split("⭐").length - 1, starsOf(win), "the shared stars");
}

/** A board's page, which must have heard from the server. */
export function checkBoard(browser: Browser, session: Session): void {
  checkResult(browser, session);
  if (session.link.kind === "daily") checkDailyCard(browser, session);
}

/** By address. Each is given the page that the server draws. */
const PAGES: Record<string, (html: string, browser: Browser) => void> = {
  "/calendar"(html, browser) {
    const { record } = browser, today = todayOf(browser);
    assertEquals(numberIn(html, /data-streak="(\d+)"/), record.streak(today), "the calendar's streak");
    const dates = [...html.matchAll(/data-date="(.*?)"/g)].map(([, date]) => date);
    assertEquals(dates.at(-1), today, "the calendar's last day");
    for (const date of dates) {
      const day = partOf(html, `data-date="${date}"`), win = record.firstWin(`/daily/${date}`);
      assertEquals(
        [numberIn(day, /(\d+) moves/), starsIn(day), day.includes("assisted"), day.includes("in a streak")],
        [win?.moves.length, win && starsOf(win), !!win?.assisted, record.isStreakDay(date)],
        `the calendar's ${date}`,
      );
    }
  },

  "/levels"(html, { record }) {
    for (const level of LEVELS) {
      const tile = partOf(html, `data-level="${level}"`);
      const expected = [record.stars(level), bestOf(record.wins(`/level/${level}/`))];
      assertEquals([starsIn(tile), numberIn(tile, /best (\d+)/)], expected, `level ${level}`);
    }
  },

  "/puzzles"(html, { record }) {
    const solved = new Set(record.wins("/puzzle/1/").filter(starsOf).map(({ board }) => board));
    assertEquals(numberIn(partOf(html, 'data-grade="1"'), /data-grade-wins="(\d)"/), solved.size, "grade 1");
  },

  "/stats"(html, browser) {
    const { record } = browser, { games } = record;
    const stars = LEVELS.reduce((sum, level) => sum + (record.stars(level) ?? 0), 0);
    assertEquals(
      [...html.matchAll(/data-figure=.*?>(\d+)/g)].slice(0, 4).map(([, figure]) => Number(figure)),
      [games.length, record.wins().length, stars, record.streak(todayOf(browser))],
      "the figures of Stats",
    );
    for (const [, board, moves, row] of html.matchAll(/href="([^"?]*)\?replay=(\d+)(.*?)<\/a>/gs)) {
      assertEquals(starsIn(row) ?? 0, starsOf(record.find(board, moves)!), `the history's ${board}`);
    }
  },

  "/today"(html, browser) {
    const today = todayOf(browser);
    for (const [kind, board] of [["daily", `/daily/${today}`], ["puzzle", findDayPuzzle(today)]]) {
      const card = partOf(html, `data-today="${kind}"`), win = browser.record.firstWin(board);
      assertStringIncludes(html, `href="${board}"`);
      assertEquals(
        [numberIn(card, /Won in (\d+)/), card.includes("with help")],
        [win?.moves.length, !!win?.assisted],
        `Today's ${kind}`,
      );
    }
  },
};

export async function checkPages(browser: Browser, group: string): Promise<void> {
  for (const [address, check] of Object.entries(PAGES)) check(await browser.client.text(address), browser);
  const row = textOf(partOf(await browser.client.text(group), "data-you", "li"));
  const win = browser.record.firstWin(`/daily/${todayOf(browser)}`);
  assertStringIncludes(row, "(you)");
  assertEquals(
    [numberIn(row, /(\d+) moves/), /assisted|help/i.test(row)],
    [win?.moves.length, !!win?.assisted],
    "the scoreboard",
  );
}
