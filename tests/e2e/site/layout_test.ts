/** Every page on the narrowest phone. The games' own tests cover their later states. */
import { assertEquals } from "@std/assert";
import { browserTest } from "../../support/browser.ts";
import { assertFits, useLargeText, useWideFont } from "../../support/layout.ts";
import { ownPages, PAGES } from "./screens.ts";

const SETTINGS = {
  "the system's font": [],
  "DejaVu Sans": [useWideFont],
  "DejaVu Sans at 150%": [useWideFont, useLargeText],
};

for (const [setting, steps] of Object.entries(SETTINGS)) {
  browserTest(`no page is cut off at 320 px in ${setting}`, async ({ page }) => {
    for (const step of steps) await step(page);
    const faults: string[] = [];
    for (const path of [...await ownPages(page, "W".repeat(24)), ...PAGES]) {
      await page.goto(path);
      await assertFits(page).catch((error) => faults.push(error.message));
    }
    assertEquals(faults, []);
    const tops = await page.locator(".site-nav a").evaluateAll((links) =>
      links.map((link) => link.getBoundingClientRect().top)
    );
    assertEquals(tops.length, 4);
    assertEquals(new Set(tops).size, 1, "The menu's rows");
  }, { viewport: { width: 320, height: 568 }, serviceWorkers: "block" });
}
