/** The site under what people set in their own browsers. */
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import { forceDark, pixelAt } from "../../support/layout.ts";
import { moveCount, open, OTTER, PHONE, pick, progressAt } from "../flood/support.ts";

/** As Chrome does, swaps each text node for two fonts, now and whenever text appears. The language is capitals. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const pass = () => {
      const walker = document.createTreeWalker(document.querySelector("main")!, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement!.closest("font,script,noscript,svg")) continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(text.data.toUpperCase());
        text.replaceWith(font);
      }
    };
    new MutationObserver(() => setTimeout(pass))
      .observe(document.body, { subtree: true, childList: true, characterData: true });
    pass();
  });
}

async function words(page: Page): Promise<string> {
  return (await page.textContent("main"))!.toUpperCase();
}

browserTest(
  "a translated page says what an untranslated one does, move after move",
  async ({ page, newPlayer }) => {
    const plain = await newPlayer();
    const both = [page, plain];
    async function assertAlike(): Promise<void> {
      await page.waitForFunction(() =>
        !/[a-z]/.test(document.querySelector(".message,.az-status")!.textContent!)
      );
      // The two pages draw at their own pace. If they never agree, the assertion shows how they differ.
      await until(async () => await words(page) === await words(plain)).catch(() => {});
      assertEquals(await words(page), await words(plain));
    }
    for (const each of both) {
      await open(each, OTTER.path);
      await each.waitForSelector("[data-target]:visible");
    }
    await translate(page);
    for (const key of ["3", "4", "2", "z", "z", "y", "r", "3"]) {
      for (const each of both) await each.keyboard.press(key);
      await assertAlike();
    }
    assertEquals(await moveCount(page), 1);

    for (const each of both) {
      await each.goto("/azool/play/human-human/otter");
      await each.waitForSelector("[data-can-move]");
    }
    await translate(page);
    for (const line of "123") {
      for (const each of both) {
        await each.locator("[data-can-move] .az-supply button").first().click();
        await each.keyboard.press(line);
        await each.waitForSelector("[data-can-move]");
      }
      await assertAlike();
    }
  },
);

for (const setting of ["forced colors", "forced darkening"]) {
  browserTest(
    `under ${setting}, each button has its cells' color and a symbol that shows`,
    async ({ page }) => {
      if (setting === "forced colors") await page.emulateMedia({ forcedColors: "active" });
      else await forceDark(page);
      await open(page, OTTER.path);
      for (const [color, fill] of COLOR_FILLS.slice(0, 6).entries()) {
        const cell = OTTER.cells.lastIndexOf(`${color}`);
        const onBoard = await pixelAt(
          page.locator("[data-board]"),
          (cell % 4 + .5) / 4,
          ((cell >> 2) + .5) / 4,
        );
        const onButton = await pixelAt(page.locator(`[data-color="${color}"]`), .17, .5);
        assertEquals([onBoard, onButton], [fill, fill]);
      }
      assertMatch(await pixelAt(page.locator('[data-color="4"]'), .5, .5), /^#(000000|111111)$/);
    },
    PHONE,
  );
}

browserTest("shortcuts work on a French keyboard", async ({ page }) => {
  const cdp = await page.context().newCDPSession(page);
  const press = (key: string, code: string) =>
    cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await open(page, OTTER.path);
  await press("é", "Digit2");
  await page.waitForSelector('[data-color="1"][aria-current]');
  await press("z", "KeyW");
  assertEquals(await moveCount(page), 0);
});

browserTest("a browser below the minimum is told so, and plays by forms", async ({ page }) => {
  await open(page, OTTER.path);
  assertEquals(await page.isVisible("#old-browser"), false);
  await page.addInitScript("delete AbortSignal.timeout");
  await page.reload();
  assertStringIncludes(await page.innerText("#old-browser:visible"), "Safari 16.4");
  for (const color of OTTER.win) await Promise.all([page.waitForEvent("load"), pick(page, color)]);
  assertEquals(await page.getAttribute("[data-outcome]", "data-outcome"), "won");
  assertEquals(await page.getAttribute("[data-board]", "data-ready"), null);
  assertEquals((await progressAt(page, 1)).level, 5);
});
