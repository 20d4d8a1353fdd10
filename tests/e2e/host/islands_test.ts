import { assertEquals } from "@std/assert";
import { assertAccessible, browserTest } from "../../support/browser.ts";

const server = { args: ["run", "-A", "tests/host/app/main.ts", "build"] };

browserTest("islands start in place, with their own props and state", async ({ page }) => {
  const label = "</script><!--<script>$& \u2028é";
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto(`/?label=${encodeURIComponent(label)}`);
  assertEquals(await page.title(), "Counters");
  assertEquals(
    scripts.filter((url) => url.includes("/step-")),
    [],
    "A dynamic import waits until it is needed",
  );

  await page.click("#first");
  await page.waitForSelector("#first + output + h1");
  await page.click("#second");
  await page.waitForSelector("#second + output");
  assertEquals(await page.textContent("main"), `${label}7-B7`);
  await assertAccessible(page);
}, { server });
