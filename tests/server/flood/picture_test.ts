import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";
import { openApp } from "../../support/app.ts";

await initWasm(Deno.readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/** Checks a PNG's size, and gives the color at each point. */
function decode(png: Buffer): (x: number, y: number) => string {
  assertEquals([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  const image =
    `<image width="1200" height="630" image-rendering="optimizeSpeed" href="data:image/png;base64,${
      png.toString("base64")
    }"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">${image}</svg>`;
  const pixels = Buffer.from(new Resvg(svg).render().pixels);
  return (x, y) => {
    const at = 4 * (Math.floor(y) * 1200 + Math.floor(x));
    return `#${pixels.toString("hex", at, at + 3)}`;
  };
}

Deno.test("Azool's picture has its wall, and lettering in the font that comes with the app", async () => {
  using app = await openApp();
  const colorAt = decode(Buffer.from(await (await app.client().fetch("/pictures/azool.png")).arrayBuffer()));
  assertEquals(colorAt(400, 170), COLOR_FILLS[1]);
  for (const [left, y] of [[50, 350], [500, 80]]) {
    const across = Array.from({ length: 200 }, (_, dx) => colorAt(left + dx, y));
    assert(across.includes("#1d1b26") && across.includes("#f7f2e7"), `no letters at ${left}, ${y}`);
  }
});

Deno.test("a picture shows every cell within its central square, and marks the start", async () => {
  using app = await openApp();
  const paths = ["/level/7/otter", "/daily/2026-01-02", "/play/40x40-10-c/a", "/play/14x5-10-br/a"];
  for (const path of [...paths, "/play/2x40-3-bl/a", "/board/2x2-2-tr-p3/0110"]) {
    const res = await app.client().fetch(`/pictures${path}.png`);
    assertEquals([res.status, res.headers.get("content-type"), res.headers.get("set-cookie")], [
      200,
      "image/png",
      null,
    ]);
    assertStringIncludes(res.headers.get("cache-control")!, "public");
    const png = Buffer.from(await res.arrayBuffer());
    assert(png.length < 100_000, `${path} takes ${png.length} bytes`);
    const colorAt = decode(png);

    const { width, height, cells, start } = boardOf(parseBoardPath(path));
    const size = Math.floor(560 / Math.max(width, height));
    const corner = (cell: number): number[] => [
      600 + (cell % width - width / 2) * size,
      315 + (Math.floor(cell / width) - height / 2) * size,
    ];
    const [startX, startY] = corner(start).map((edge) => edge + size / 2);
    for (const [cell, digit] of [...cells].entries()) {
      // Inside the tile's rounded corner, and clear of its symbol.
      const [x, y] = corner(cell).map((edge) => edge + size * (size < 36 ? .5 : .17));
      if (Math.hypot(x - startX, y - startY) > Math.max(19, size * .44)) {
        assertEquals(colorAt(x, y), COLOR_FILLS[+digit], path);
      }
    }
    const outward = Array.from({ length: Math.max(20, size / 2) }, (_, dx) => colorAt(startX + dx, startY));
    const plain = outward.filter((color) => [outward[0], "#1d1b26", "#ffffff"].includes(color));
    assertEquals(outward[0], COLOR_FILLS[+cells[start]]);
    assert(/#1d1b26,(#ffffff,)+#1d1b26/.test(plain.join()), `${path} has no ring at its start`);
  }
});

Deno.test("pictures refuse future days and bad paths, have one address, and count as costly", async () => {
  using app = await openApp({ RATE_LIMIT: "2" });
  const me = app.client();
  const status = async (path: string): Promise<number> => (await me.fetch(`/pictures/${path}`)).status;
  assertEquals(await status("daily/2999-01-01.png"), 404);
  assertEquals(await status("level/7/otter"), 404);
  assertEquals(await status("play/99x99-6-tl/a.png"), 400);
  assertEquals(
    (await me.fetch("/pictures/level/07/a.png")).headers.get("location"),
    "/pictures/level/7/a.png",
  );
  const statuses = new Set<number>();
  for (let i = 0; i < 50 && !statuses.has(429); i++) statuses.add(await status("level/4/a.png"));
  assertEquals([...statuses], [200, 429]);
});
