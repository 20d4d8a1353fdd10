/** Azool under what people set in their own browsers. */
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { COLORS, TILE_PALETTE } from "../../../engine/azool/tiles.ts";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { browserTest } from "../../support/browser.ts";
import { assertFits, forceDark, pixelAt, useLargeText, useWideFont } from "../../support/layout.ts";
import { chooseFile, gameUntil, openGame } from "./support.ts";

const NAMES = [
  "Alexandra Wolfeschlegelstein the Elder",
  "Alexandra Wolfeschlegelstein the Younger",
  "Sam",
  "Sam",
];
const midGame = gameUntil(4, (state) => state.round === 4 && state.center.length > 6);

/** A picture of a strip across the middle of an element's top edge. */
async function edgeOf(page: Page, selector: string): Promise<string> {
  const element = page.locator(selector).first(), { x, y, width } = (await element.boundingBox())!;
  const clip = { x: x + width / 2, y: y - 3, width: 1, height: 6 };
  return (await page.screenshot({ clip, animations: "disabled" })).toString("base64");
}

for (const setting of ["forced colors", "forced darkening"]) {
  browserTest(`under ${setting}, tiles keep their colors, and places and states show`, async ({ page }) => {
    if (setting === "forced colors") await page.emulateMedia({ forcedColors: "active" });
    else await forceDark(page);
    await openGame(page, midGame);
    for (const color of COLORS) {
      const fill = COLOR_FILLS[TILE_PALETTE[color]];
      for (const place of [".az-supply", ".az-wall"]) {
        const tile = page.locator(`${place} .az-tile:not([data-look])[style*="${fill}"]`).last();
        assertEquals(await pixelAt(tile, .18, .3), fill, `${place}, ${fill}`);
      }
    }
    const yellow = page.locator(`.az-wall .az-tile:not([data-look])[style*="${COLOR_FILLS[4]}"]`).first();
    assertEquals(await pixelAt(yellow, .5, .5), "#000000", "A dark symbol stays dark");

    for (const place of [".az-factory", ".az-center", ".az-front .az-line .az-spot:empty"]) {
      const drawn = await edgeOf(page, place);
      const style = await page.addStyleTag({ content: `${place} { border-color: transparent !important }` });
      assertNotEquals(await edgeOf(page, place), drawn, `${place} has an edge`);
      await style.evaluate((node: Element) => node.remove());
    }

    const looks = () => Promise.all(["[data-pick]", "[data-target=floor]"].map((part) => edgeOf(page, part)));
    const idle = await looks();
    await page.locator("[data-pick]").first().click();
    await page.mouse.move(0, 0);
    const picked = await looks();
    assert(picked[0] !== idle[0] && picked[1] !== idle[1], "Picked tiles and legal places stand out");
    await page.hover("[data-target=floor]");
    assertNotEquals((await looks())[1], picked[1], "The place aimed at stands out");
  }, { reducedMotion: "reduce", bypassCSP: true });
}

browserTest("with large, wide text on the smallest phone, nothing is cut off", async ({ page }) => {
  await useWideFont(page);
  await useLargeText(page);
  async function assertWhole() {
    await assertFits(page);
    const spilling = await page.$$eval(
      ".az-status, .az-status p, .az-plate, .az-result th, .az-stock",
      (all) =>
        all.filter((box) => box.clientWidth > 1)
          .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4)
          .map((box) => box.textContent),
    );
    assertEquals(spilling, []);
  }
  for (const game of [midGame, gameUntil(2, (state) => state.round === 2), gameUntil(4)]) {
    await openGame(page, game, NAMES.slice(0, game.record.players));
    await assertWhole();
  }
  assertEquals(new Set(await page.locator(".az-result tbody th").allInnerTexts()).size, 4);
  await page.goto("/azool/learn");
  await page.waitForSelector("[data-can-move]");
  await page.click(".az-stock");
  await assertWhole();
  await page.goto("/azool/rules");
  await assertWhole();
  await page.goto("/azool");
  await page.getByLabel("4 players").check();
  await chooseFile(page, JSON.stringify({ ...midGame.record, names: NAMES }));
  await page.getByRole("button", { name: "Play on" }).waitFor();
  await assertWhole();
}, { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

browserTest("a rival's board is large enough to read, and grows as the factories empty", async ({ page }) => {
  const tileWidth = async (part: string) =>
    (await page.locator(`${part} .az-wall .az-spot`).first().boundingBox())!.width;
  await openGame(page, gameUntil(4, (state) => state.round === 3));
  const early = await tileWidth(".az-others"), own = await page.locator(".az-front").boundingBox();
  await openGame(page, gameUntil(4, (state) => state.round === 3 && state.factories.flat().length === 0));
  const late = await tileWidth(".az-others");
  assert(early >= 15 && late >= 16, `${early} px, then ${late} px`);
  assertEquals(await page.locator(".az-front").boundingBox(), own, "The own board stays where it is");

  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, gameUntil(4, (state) => state.round === 3));
  const line = (await page.locator(".az-others .az-line .az-spot").first().boundingBox())!;
  assert(line.width >= 11, `A pattern line's tile is ${line.width} px wide on the smallest phone`);

  await page.setViewportSize({ width: 360, height: 740 });
  await openGame(page, gameUntil(3, (state) => state.round === 3));
  const counts = await page.$$eval(
    ".az-others [data-held]",
    (all) => all.map((held) => getComputedStyle(held, "::before").content),
  );
  assertEquals(counts, ['"3/4"'], "A narrow board counts its lines' tiles");

  await page.setViewportSize({ width: 1280, height: 720 });
  for (
    const [seats, share] of [["human-human", .95], ["human-human-human", .7], [
      "human-human-human-human",
      .6,
    ]] as const
  ) {
    await page.goto(`/azool/play/${seats}/otter`);
    assert(await tileWidth(".az-others") >= share * await tileWidth(".az-front"), seats);
  }
}, { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
