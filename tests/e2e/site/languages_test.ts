import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { UNDO } from "../../../components/site/Icon.tsx";
import { LANGUAGES, PSEUDO_LANGUAGE } from "../../../words/languages.ts";
import { exportedGames } from "../../server/support.ts";
import { browserTest, type BrowserTools } from "../../support/browser.ts";
import { SEED, WON } from "../../support/duel.ts";
import { assertFits } from "../../support/layout.ts";
import { cells, kept, MIDDAY, open, OTTER } from "../flood/support.ts";
import { type } from "../groups/support.ts";
import { everyScreen } from "./screens.ts";

const TOUR = {
  ...MIDDAY,
  viewport: { width: 320, height: 568 },
  reducedMotion: "reduce",
  serviceWorkers: "block",
} as const;

function speak({ context, url }: BrowserTools, language: string): Promise<void> {
  return context.addCookies([{ name: "lang", value: language, url }]);
}

/** All that the page shows or reads out, hidden or not, but for code, keys and what is not to be translated. */
function textsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const spoken = /^(aria-(label|\w*description|valuetext)|title|alt|placeholder|label|data-label)$/;
    const previews =
      "meta[name$=description], meta[property$=description], meta[property$=title], meta[property$=alt]";
    const literal = "script, style, noscript, textarea, pre, code, kbd, [translate=no]";
    return [...document.querySelectorAll("*")].flatMap((element) => [
      ...[...element.attributes].filter(({ name }) => spoken.test(name)).map(({ value }) => value),
      ...element.matches(previews) ? [element.getAttribute("content")!] : [],
      ...[...element.childNodes].filter((node) => node instanceof Text && !element.closest(literal))
        .map((node) => node.textContent!),
    ]);
  });
}

const DAYS = Array.from({ length: 84 }, (_, i) => new Date(2026, 0, 1 + 5 * i));

/** Plain letters that no catalog is meant to hold. */
const NOT_FROM_CATALOGS = [
  /Color Match|Azool|Duel/,
  // The name of this device.
  /Chrome|Linux|Mac|Windows/,
  /http:\S+/,
  // What the tour typed.
  /otter|Bob/,
  // What `Intl` writes.
  /and|ago|(second|minute|hour|day)s?/,
  ...(["long", "short"] as const).flatMap((style) =>
    [{ month: style }, { weekday: style }].map((part) =>
      new RegExp([...new Set(DAYS.map((day) => day.toLocaleDateString("en", part)))].join("|"))
    )
  ),
];

const ALLOWED = new RegExp(`\\b(${NOT_FROM_CATALOGS.map(({ source }) => source).join("|")})\\b`, "g");

/** A lone letter is a key or an initial. A missing value shows up too, as "undefined" or "NaN". */
async function englishOn(page: Page): Promise<string[]> {
  const texts = new Set(await textsOn(page));
  assert([...texts].some((text) => /[åéîöû]/.test(text)), `${page.url()} is not in the pseudo-language`);
  return [...texts].filter((text) => /[a-z]{2}/i.test(text.replace(ALLOWED, "")));
}

browserTest("no screen has English that is in no catalog", async (tools) => {
  await speak(tools, PSEUDO_LANGUAGE);
  const faults: string[] = [];
  for await (const screen of everyScreen(tools)) {
    for (const text of await englishOn(tools.page)) faults.push(`${screen}: ${text}`);
  }
  assertEquals(faults, []);
}, TOUR);

for (const language of ["de", "ja", "ar"].filter((code) => code in LANGUAGES)) {
  browserTest(`no screen is cut off at 320 px in ${LANGUAGES[language].name}`, async (tools) => {
    await speak(tools, language);
    const faults: string[] = [];
    for await (const screen of everyScreen(tools)) {
      await assertFits(tools.page).catch((error) => faults.push(`${screen}: ${error.message}`));
    }
    assertEquals(faults, []);
  }, TOUR);
}

/** How far each match is from the left edge of the first. */
function offsets(page: Page, selector: string): Promise<number[]> {
  return page.locator(selector).evaluateAll((parts) => {
    const lefts = parts.map((part) => part.getBoundingClientRect().left);
    return lefts.map((left) => Math.round(left - lefts[0]));
  });
}

browserTest("in Arabic the page mirrors, and boards, walls and charts do not", async (tools) => {
  const { page } = tools;
  const drawings = [
    [OTTER.path, "[data-board][data-ready]"],
    [`/duel/play/human-human/${SEED}`, "[data-board][data-ready]"],
    ["/azool/play/human-human/otter", "[data-ready] .az-board"],
    [`/duel/review/${SEED}?moves=${WON}&you=1`, "body:has([data-review=done]) [data-review-chart]"],
  ];
  /** For each drawing, the side of its middle on which each of its parts lies. */
  async function sidesIn(language: string): Promise<number[][]> {
    await speak(tools, language);
    const sides = [];
    for (const [path, drawing] of drawings) {
      await page.goto(path);
      sides.push(
        await page.locator(drawing).first().evaluate((whole) => {
          const middle = (part: Element) => {
            const { x, width } = part.getBoundingClientRect();
            return width ? x + width / 2 : NaN;
          };
          return [...whole.querySelectorAll("svg, path, rect, circle, button, .az-tile")]
            .map((part) => Math.sign(Math.round(middle(part) - middle(whole))) || 0);
        }),
      );
    }
    return sides;
  }

  const english = await sidesIn("en");
  assert(english.every((sides) => sides.includes(-1) && sides.includes(1)));
  assert((await offsets(page, ".site-nav a"))[1] > 0);
  assertEquals(await sidesIn("ar"), english);
  assert((await offsets(page, ".site-nav a"))[1] < 0);

  // The third cell of the top row is a 2, and the third from the right a 3.
  await open(page, OTTER.path);
  const { width } = (await page.locator("[data-board]").boundingBox())!;
  await page.click("[data-board]", { position: { x: width * 5 / 8, y: width / 8 } });
  assertEquals((await cells(page))![0], OTTER.cells[2]);
}, TOUR);

/** The characters of `wanted` in an element's text, as they are drawn from left to right. */
function drawnOrder(page: Page, selector: string, wanted: RegExp): Promise<string> {
  return page.locator(selector).first().evaluate((element, wanted) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), drawn = [];
    while (texts.nextNode()) {
      for (const { 0: character, index } of texts.currentNode.textContent!.matchAll(wanted)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + 1);
        drawn.push({ character, x: range.getBoundingClientRect().x });
      }
    }
    return drawn.sort((a, b) => a.x - b.x).map(({ character }) => character).join("");
  }, wanted);
}

browserTest("in Arabic a score follows its names, and a size keeps its order", async (tools) => {
  const { page } = tools;
  await speak(tools, "ar");
  await page.goto(`/duel/play/human-human/${SEED}`);
  await page.waitForSelector("[data-can-move]");
  await type(page, WON[0]);
  await page.waitForSelector('[data-moves="1"]');
  const [first, second] = await page.locator("[data-score]").allTextContents();
  assert(first !== second);
  await page.goto("/duel");
  assertEquals(await drawnOrder(page, "[data-saved] a b", /\d/g), "21");
  assertEquals(await drawnOrder(page, "[data-saved] a > span", /(?<=–)\d|\d(?=–)/g), second + first);

  await open(page, "/play/12x9-6-tl/otter");
  assertEquals(await drawnOrder(page, ".counts > span", /[\d×]/g), "12×9");

  const games = exportedGames(3);
  await page.request.post("/api/restore", { data: { format: "color-match", version: 1, games } });
  await page.goto("/stats");
  // The chart runs from the left, and a date under it from the right.
  const axis = "figure [dir=ltr] p > :first-child";
  const [day, year] = (await page.locator(axis).first().textContent())!.match(/\d+/g)!;
  assertEquals(await drawnOrder(page, axis, /\d/g), year + day);
}, { ...TOUR, viewport: { width: 1000, height: 800 } });

browserTest("in Arabic titles are not spaced, weekdays fit, and Undo points right", async (tools) => {
  const { page } = tools;
  const styleOf = (selector: string, property: string) =>
    page.locator(selector).first().evaluate(
      (element, property) => getComputedStyle(element).getPropertyValue(property),
      property,
    );
  await speak(tools, "ar");
  await page.goto("/calendar");
  assertEquals(await styleOf("h1", "letter-spacing"), "normal");
  assertEquals(await page.locator("p.week b").allTextContents(), [..."نثرخجسح"]);
  for (const path of [OTTER.path, "/azool/play/human-human/otter", `/duel/play/human-human/${SEED}`]) {
    await page.goto(path);
    assertEquals(await styleOf(`svg:has([d="${UNDO}"])`, "transform"), "matrix(-1, 0, 0, 1, 0, 0)", path);
  }
}, TOUR);

browserTest(
  "a language is chosen in Settings, and then holds offline",
  async ({ page, server, newPlayer }) => {
    const plain = await newPlayer({ javaScriptEnabled: false });
    await plain.goto("/settings");
    await plain.click("[name=lang][value=es]");
    await plain.waitForSelector("html[lang=es] [value=es][aria-pressed=true]");

    await page.goto("/duel");
    await kept(page, "/duel/offline");
    await open(page, OTTER.path);
    await page.click(".site-settings");
    await page.click("dialog [name=lang][value=es]");
    await page.waitForSelector("html[lang=es] [data-board][data-ready]");
    const online = await page.textContent("[data-hint]");
    // Duel's shell is the last to be replaced.
    await kept(page, "/duel/offline", "", "es");

    await server.kill();
    await open(page, "/level/5/otter");
    assertEquals([await page.getAttribute("html", "lang"), await page.textContent("[data-hint]")], [
      "es",
      online,
    ]);
    await page.goto(`/duel/play/human-human/${SEED}`);
    await page.waitForSelector("html[lang=es] [data-can-move]");
  },
);

browserTest("a language chosen on the answer to a form leaves that answer as it is", async ({ page }) => {
  await page.goto("/player");
  await page.getByRole("button", { name: "Make a recovery key" }).click();
  const key = await page.textContent("[data-recovery-key]"), resent: string[] = [];
  page.on("request", (request) => request.url().endsWith("/recovery") && resent.push(request.method()));
  await page.click(".site-settings");
  await page.click("dialog [name=lang][value=es]");
  await page.waitForSelector("dialog [value=es][aria-pressed=true]");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state?.overlay);
  assertEquals([await page.textContent("[data-recovery-key]"), resent], [key, []]);
  await page.click("main .btn-main");
  await page.waitForSelector("html[lang=es]");
}, { serviceWorkers: "block" });
