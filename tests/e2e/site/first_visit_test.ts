import { assert, assertEquals } from "@std/assert";
import { browserTest } from "../../support/browser.ts";
import { loadedBeforeReady, watchReady } from "../../support/first-visit.ts";
import { open, PHONE } from "../flood/support.ts";

browserTest(
  "level 24 is playable after at most 36 KB of gzipped JavaScript, and none of Azool's styles",
  async ({ page }) => {
    await watchReady(page);
    await open(page, "/level/24/otter");
    const { files, scriptBytes } = await loadedBeforeReady(page);
    assert(scriptBytes <= 36_000, `${scriptBytes} bytes in ${files.join(", ")}`);
    assertEquals(files.filter((url) => /azool/i.test(url)), []);
    assert(!(await page.content()).includes(".az-"));
  },
  { ...PHONE, serviceWorkers: "block" },
);
