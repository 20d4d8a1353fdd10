/** Checks of a page's layout and pixels, under settings that people have. */
import { assertEquals } from "@std/assert";
import type { Locator, Page } from "playwright-core";

/** From the next page on, sets all text in DejaVu Sans, the widest font that a system is likely to give. */
export async function useWideFont(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { font-family: "DejaVu Sans" !important }');
    document.adoptedStyleSheets = [sheet];
  });
}

/** The browser's own setting for text, at 150%. */
export async function useLargeText(page: Page): Promise<void> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
}

export async function forceDark(page: Page): Promise<void> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

/** Fails if the page scrolls sideways, or if any text runs off the screen or out of its own control. */
export async function assertFits(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
    const meantToClip = (element: Element | null): boolean =>
      element !== null && element !== document.body &&
      (element.clientWidth === 1 || /auto|scroll/.test(getComputedStyle(element).overflowX) ||
        getComputedStyle(element).textOverflow === "ellipsis" || meantToClip(element.parentElement));
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const parent = texts.currentNode.parentElement!;
      const range = document.createRange();
      range.selectNodeContents(texts.currentNode);
      const { left, right, width } = range.getBoundingClientRect();
      const room = parent.closest("a,button,label")?.getBoundingClientRect() ??
        { left: 0, right: clientWidth };
      const inside = left > Math.max(0, room.left) - 1 && right < Math.min(clientWidth, room.right) + 1;
      const shown = width > 0 && parent.checkVisibility({ visibilityProperty: true }) && !meantToClip(parent);
      if (shown && !inside) faults.push(texts.currentNode.textContent!);
    }
    return faults;
  });
  assertEquals(faults, [], `Cut off on ${page.url()}`);
}

/** The color on the screen at a point of an element, given as shares of its width and height. */
export async function pixelAt(element: Locator, x: number, y: number): Promise<string> {
  const picture = (await element.screenshot({ animations: "disabled" })).toString("base64");
  return element.page().evaluate(async ({ picture, x, y }) => {
    const bytes = Uint8Array.from(atob(picture), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
    canvas.drawImage(image, -Math.floor(x * image.width), -Math.floor(y * image.height));
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return `#${(red << 16 | green << 8 | blue).toString(16).padStart(6, "0")}`;
  }, { picture, x, y });
}
