/** Playing Azool in a page, and games to put there. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { chooseMove } from "../../../engine/azool/bots/choose.ts";
import { seededDealer } from "../../../engine/azool/deal.ts";
import { type Game, loadGame, newGame, playMove } from "../../../engine/azool/game.ts";
import { legalMoves, type Move } from "../../../engine/azool/moves.ts";
import { parseTranscript } from "../../../engine/azool/transcript.ts";
import type { State } from "../../../engine/azool/state.ts";

export const PHONE = { width: 360, height: 640 };

/** Medium bots play from the seed until `stop` holds or the game is over. */
export function gameUntil(
  players: number,
  stop: (state: State) => boolean = () => false,
  seed = "otter",
): Game {
  const dealer = seededDealer(seed);
  let game = newGame(players, dealer);
  while (game.state.phase !== "over" && !stop(game.state)) {
    game = playMove(game, chooseMove(game.state, "medium"), dealer).game;
  }
  return game;
}

/** Whether only one color in the center is left, so that any move ends the round. */
export function isLastMove(state: State): boolean {
  const moves = legalMoves(state);
  return moves.every(({ from, color }) => from === "center" && color === moves[0].color);
}

export async function chooseFile(page: Page, content: string | Uint8Array): Promise<void> {
  await page.waitForSelector("[data-saved][data-ready]");
  const buffer = Buffer.from(content);
  await page.getByLabel("Load a transcript").setInputFiles({
    name: "game.json",
    mimeType: "text/plain",
    buffer,
  });
}

/** Opens a game through the set-up page's file field. */
export async function openGame(page: Page, { record }: Game, names?: string[]): Promise<void> {
  await page.goto("/azool");
  await chooseFile(page, JSON.stringify({ ...record, names }));
  await page.getByRole("button", { name: /Play on|Open this game/ }).click();
  await page.waitForSelector("[data-azool][data-ready]");
}

/** The text of the file that Save writes. */
export async function savedText(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save" }).click();
  return Deno.readTextFile(await (await download).path());
}

export async function savedGame(page: Page): Promise<Game> {
  return loadGame(parseTranscript(JSON.parse(await savedText(page))));
}

export function pickOf({ from, color }: Omit<Move, "to">): string {
  return `[data-pick="${from}-${color}"]:not([aria-hidden])`;
}

export async function clickMove(page: Page, move: Move): Promise<void> {
  await page.waitForSelector("[data-can-move]");
  await page.click(pickOf(move));
  await page.click(`[data-target="${move.to}"]`);
}

/** Until the page is left, a scoring stays at its first step, so that Skip is there however late it is pressed. */
export async function holdScoring(page: Page): Promise<void> {
  await page.evaluate(() => {
    const later = setTimeout;
    const held = (run: () => void, ms = 0): unknown =>
      later(() => ms > 0 && document.querySelector("[data-skip]") ? held(run, ms) : run(), ms);
    Object.assign(window, { setTimeout: held });
  });
}

export async function movesShown(page: Page): Promise<number> {
  return Number(await page.getAttribute("[data-azool]", "data-moves"));
}

export function statusOf(page: Page): Promise<string> {
  return page.locator(".az-status").innerText();
}
