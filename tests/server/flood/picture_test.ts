import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { crc32, inflateSync } from "node:zlib";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { boardOf, parseBoardPath } from "../../../engine/flood/path.ts";
import { openApp } from "../../support/app.ts";

/** Checks a PNG's structure, and gives the color at each point. */
function decode(png: Buffer): (x: number, y: number) => string {
  assertEquals(png.toString("hex", 0, 8), "89504e470d0a1a0a");
  const chunks: Record<string, Buffer> = {};
  for (let at = 8; at < png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    assertEquals(png.readUInt32BE(end), crc32(png.subarray(at + 4, end)));
    chunks[png.toString("latin1", at + 4, at + 8)] = png.subarray(at + 8, end);
    at = end + 4;
  }
  const { IHDR, PLTE, IDAT } = chunks;
  assertEquals(Object.keys(chunks), ["IHDR", "PLTE", "IDAT", "IEND"]);
  assertEquals([IHDR.readUInt32BE(0), IHDR.readUInt32BE(4), ...IHDR.subarray(8)], [1200, 630, 8, 3, 0, 0, 0]);
  const rows = inflateSync(IDAT);
  assert(PLTE.length <= 256 * 3 && rows.length === 1201 * 630);
  assert(rows.every((byte, i) => i % 1201 ? byte * 3 < PLTE.length : byte === 0));
  return (x, y) => {
    const at = 3 * rows[Math.floor(y) * 1201 + 1 + Math.floor(x)];
    return `#${PLTE.toString("hex", at, at + 3)}`;
  };
}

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
    assert(png.length < 25_000, `${path} takes ${png.length} bytes`);
    const colorAt = decode(png);

    const { width, height, cells, start } = boardOf(parseBoardPath(path));
    const size = Math.floor(560 / Math.max(width, height));
    const corner = (cell: number): number[] => [
      600 + (cell % width - width / 2) * size,
      315 + (Math.floor(cell / width) - height / 2) * size,
    ];
    const [startX, startY] = corner(start).map((edge) => edge + size / 2);
    for (const [cell, digit] of [...cells].entries()) {
      const [x, y] = corner(cell).map((edge) => edge + 1);
      if (Math.hypot(x - startX, y - startY) > 19) assertEquals(colorAt(x, y), COLOR_FILLS[+digit], path);
    }
    const outward = Array.from({ length: 64 }, (_, dx) => colorAt(startX + dx, startY));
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
