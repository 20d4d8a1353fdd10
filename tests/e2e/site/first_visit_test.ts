import { assert, assertEquals } from "@std/assert";
import { LANGUAGES } from "../../../words/languages.ts";
import { browserTest } from "../../support/browser.ts";
import { loadedBeforeReady, watchReady } from "../../support/first-visit.ts";
import { open, PHONE } from "../flood/support.ts";

browserTest(
  "in each language, level 24 is playable after at most 36 KB of gzipped JavaScript, and none of Azool's styles",
  async ({ newPlayer }) => {
    const tooHeavy: string[] = [];
    for (const language of Object.keys(LANGUAGES)) {
      const page = await newPlayer({ locale: language });
      await watchReady(page);
      await open(page, "/level/24/otter");
      assertEquals(await page.getAttribute("html", "lang"), language);
      const { files, scriptBytes } = await loadedBeforeReady(page);
      assert(files.some((url) => url.includes(`/words-${language}-`)), "The words are counted");
      if (scriptBytes > 36_000) tooHeavy.push(`${language}: ${scriptBytes} bytes in ${files.join(", ")}`);
      assertEquals(files.filter((url) => /azool/i.test(url)), []);
      assert(!(await page.content()).includes(".az-"));
      await page.close();
    }
    assertEquals(tooHeavy, []);
  },
  { ...PHONE, serviceWorkers: "block" },
);
