/** Files written in format 1, which every later version must open. They are never regenerated. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { readExport } from "../../../browser/record/transfer.ts";
import type { DailyStanding } from "../../../engine/flood/result.ts";
import { type Client, openApp } from "../../support/app.ts";
import { download, progress, report, restore, travelTo } from "../support.ts";

const FIXTURES = new URL("../../fixtures/format-1/", import.meta.url);
const GAMES = readExport(Deno.readTextFileSync(new URL("export.json", FIXTURES)));

async function assertWholeRecord(client: Client): Promise<void> {
  await report(client, { board: "/level/4/test-2", moves: "320135" });
  const { level, played, wins, levels } = await progress(client);
  assertEquals([level, played, wins], [7, 8, 7]);
  assertEquals(levels.slice(0, 3).map(({ best, stars }) => [best, stars]), [[6, 3], [7, 2], [null, 0]]);
  assertEquals<unknown>(await download(client), GAMES);
  const page = await client.text("/stats");
  for (const text of ["longest 2 days", "59 points", "5 colors, bottom left"]) {
    assertStringIncludes(page, text);
  }
}

Deno.test("a KV file of format 1 opens, with its linked and signed-out devices", async () => {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.copyFile(new URL("kv.db", FIXTURES), join(folder, "kv.db"));
    using app = await openApp({ KV_PATH: join(folder, "kv.db") });
    const [first, linked, signedOut] = [..."abc"].map((digit) => {
      const client = app.client();
      client.cookies.set("player", digit.repeat(32));
      return client;
    });
    for (const client of [first, linked]) await assertWholeRecord(client);
    assertEquals((await progress(signedOut)).played, 0);
    using _ = travelTo("2026-03-03");
    assertEquals(await linked.json<DailyStanding>("/api/daily/2026-03-02"), {
      streak: 2,
      histogram: { 29: 1 },
      counted: true,
      first: { moves: 29, target: 21, stars: 1, assisted: false, histogram: "in" },
    });
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

Deno.test("an export of format 1 restores", async () => {
  using app = await openApp();
  const me = app.client();
  assertEquals(await restore(me, GAMES), { added: 9, known: 0, refused: [] });
  await assertWholeRecord(me);
});
