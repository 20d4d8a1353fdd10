import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { transcriptUpTo } from "../../../engine/azool/game.ts";
import { makePosition, parsePosition, positionLink } from "../../../engine/azool/practice/link.ts";
import { findInStock } from "../../../engine/azool/practice/stock.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import { toWrittenMove } from "../../../engine/azool/transcript.ts";
import { type Client, openApp } from "../../support/app.ts";
import { assertRefused, azoolGame, link } from "../support.ts";

const TRIES = "/api/azool/practice/tries", MISTAKES = "/api/azool/practice/mistakes";
const { record } = azoolGame("otter");
const OWN = [6, 7, 8].map((moves) => makePosition(transcriptUpTo(record, moves)));

async function deal(client: Client, path = "/azool/practice"): Promise<string> {
  return (await client.fetch(path)).headers.get("location")!.split("=")[1];
}

/** Tries the best move, or with `rank` 1 the second best. */
function tryAt(client: Client, position: string, rank = 0): Promise<Record<string, unknown>> {
  const { state } = parsePosition(position);
  return client.json(TRIES, { position, move: toWrittenMove(analyze(state).choices[rank].move, state.turn) });
}

const gradeOf = (position: string) => findInStock(parsePosition(position).record)?.grade;

Deno.test("first tries move the grade, once each, and the next position follows it", async () => {
  using app = await openApp();
  const ann = app.client(), dealt = [];
  for (const [grade, steps] of [[1, 1], [1, 2], [2, 0]]) {
    const position = await deal(ann), expected = { grade, steps, mistakes: 0, solved: true };
    assertEquals(await deal(ann), position, "Looking changes nothing");
    assertEquals([await tryAt(ann, position), await tryAt(ann, position)], [expected, expected]);
    dealt.push(position);
  }
  dealt.push(await deal(ann));
  assertEquals([new Set(dealt).size, dealt.map(gradeOf)], [4, [1, 1, 1, 2]]);
  const sunday = await deal(ann, "/azool/practice/2027-01-03");
  assertEquals(await deal(app.client(), "/azool/practice/2027-01-03"), sunday);
  assertEquals((await ann.json<{ grade: number }>(TRIES, { position: sunday, move: null })).grade, 2);
  assertEquals(await tryAt(ann, dealt[3], 1), { grade: 1, steps: 2, mistakes: 0, solved: false });
  assertEquals((await tryAt(ann, dealt[3])).grade, 1, "A reload gives no second chance");
});

Deno.test("own mistakes take turns with the stock until they are solved", async () => {
  using app = await openApp();
  const ann = app.client(), positions = OWN.slice(0, 2);
  await ann.json(MISTAKES, { positions });
  assertStringIncludes(await ann.text(positionLink(OWN[0])), "from a game of yours");
  assert(!(await app.client().text(positionLink(OWN[0]))).includes("from a game of yours"));
  const dealt = [];
  for (let turn = 0; turn < 7; turn++) {
    const position = await deal(ann);
    await (turn === 0 ? ann.json(TRIES, { position, move: null }) : tryAt(ann, position));
    dealt.push(OWN.indexOf(position));
  }
  assertEquals(dealt, [0, -1, 1, -1, 0, -1, -1]);
  assertEquals((await ann.json<{ mistakes: number }>(MISTAKES, { positions })).mistakes, 0);
});

Deno.test("pairing keeps the higher grade and both devices' mistakes, and deleting ends them", async () => {
  using app = await openApp();
  const host = app.client(), guest = app.client();
  await tryAt(guest, await deal(guest));
  await guest.json(MISTAKES, { positions: OWN.slice(0, 2) });
  await host.json(MISTAKES, { positions: OWN.slice(1) });
  await link(host, guest);
  for (const device of [host, guest]) {
    assertEquals(await device.json(MISTAKES, { positions: [] }), { grade: 1, steps: 1, mistakes: 3 });
  }
  await guest.submit("/stats/delete", { confirm: "delete" });
  assertEquals(await Array.fromAsync(app.services.kv.list({ prefix: ["v1", "record"] })), []);
});

Deno.test("a bad link or try gets an error that names the cause", async () => {
  using app = await openApp();
  const ann = app.client(), [position] = OWN;
  for (
    const [path, cause] of [
      [positionLink(""), "holds no position"],
      [positionLink(position.slice(0, -3)), "is cut short"],
      [positionLink(position.replace("-", "x")), "is damaged"],
      [positionLink(position.replace(/\.(\w{3})\w{3}(\w+)$/, ".$1$1$2")), "Round 1, move 2"],
      [positionLink("1".repeat(1501)), "the limit is 1,500 characters"],
      ["/azool/practice/2026-02-30", "A day is a real date"],
    ]
  ) {
    const res = await ann.fetch(path);
    assertEquals(Math.floor(res.status / 100), 4, path);
    assertStringIncludes(await res.text(), cause);
  }
  const move = { from: 9, color: "red", to: 0 };
  await assertRefused(ann.post(TRIES, { position, move }), 422, "illegal_move", /no factory 9/);
  await assertRefused(ann.post(MISTAKES, { positions: [...OWN, position] }), 400, "bad_request", /length/);
});
