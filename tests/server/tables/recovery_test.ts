import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { PASS_MS } from "../../../engine/tables/limits.ts";
import type { TableAnswer } from "../../../server/tables/requests.ts";
import { openApp } from "../../support/app.ts";
import { listen, look, openTable, playOn, refusal, sensibleMove, waitOut } from "../../support/tables.ts";
import { download, travelTo } from "../support.ts";

Deno.test("a pass carries a seat to another browser, once and for ten minutes", async () => {
  using app = await openApp();
  const [ana, chat, real, eve] = [app.client(), app.client(), app.client(), app.client()];
  const path = await openTable([ana, chat]);
  assertEquals(await refusal(eve.post(`${path}/pass`)), "403 not_seated");
  const { pass } = await chat.json<{ pass: string }>(`${path}/pass`, {});
  const before = await app.dump();
  assert(!JSON.stringify(before).includes(pass));
  await real.text(`${path.replace("/api", "")}?pass=${pass}`);
  assertEquals(await refusal(eve.post(`${path}/recover`, { pass: "0".repeat(32) })), "403 bad_pass");
  {
    using _ = travelTo(Date.now() + PASS_MS);
    assertEquals(await refusal(real.post(`${path}/recover`, { pass })), "403 bad_pass");
  }
  assertEquals(await app.dump(), before);

  for (const _ of [1, 2]) assertEquals((await real.json<TableAnswer>(`${path}/recover`, { pass })).seat, 1);
  assertEquals(await refusal(eve.post(`${path}/recover`, { pass })), "403 bad_pass");
  assertEquals((await look(chat, path)).seat, null);
  assertStringIncludes(await real.text("/azool"), path.replace("/api", ""));
  assertEquals((await playOn([ana, real], path)).record.names, ["Ana", "Ben"]);
  assertEquals([(await download(real)).length, (await download(chat)).length], [1, 0]);
});

Deno.test("the others can hand over a seat only while its player is absent, and that player can take it back", async () => {
  using app = await openApp();
  const [ana, ben, real, eve] = [app.client(), app.client(), app.client(), app.client()];
  const path = await openTable([ana, ben]);
  const { version } = await playOn([ana, ben], path, sensibleMove, ({ turn }) => turn === 1);
  await using bensPage = await listen(ben, path, "visible");
  await bensPage.next(({ seats }) => seats[1].present);
  const ask = async (client = real) => (await client.json<TableAnswer>(`${path}/claim`, { seat: 1 })).claim!;
  const answer = (claim: number, agree = true, client = ana) =>
    refusal(client.post(`${path}/hand-over`, { claim, agree }));

  assertEquals(await refusal(real.post(`${path}/claim`, { seat: 2 })), "422 bad_seat");
  const first = await ask();
  const views = await Promise.all([ana, ben, eve].map((client) => look(client, path)));
  assertEquals(views.map((view) => [view.version, view.claim]), [[version, null], [version, first], [
    version,
    null,
  ]]);
  assertEquals([await answer(first.id), await answer(first.id, true, real)], [
    "409 not_away",
    "403 not_seated",
  ]);

  await waitOut(app.services.kv, path);
  await ana.json(`${path}/stand-in`, {});
  const second = await ask(eve);
  assertEquals([await answer(first.id), await answer(second.id, false)], ["409 no_claim", "200 accepted"]);
  assertEquals(await answer((await ask()).id), "200 accepted");
  const { seat, seats, claim } = await look(real, path);
  assertEquals([seat, seats[1].name, seats[1].standIn, claim], [1, "Ben", false, null]);
  assertStringIncludes(await real.text("/azool"), path.replace("/api", ""));

  assertEquals((await ben.json<TableAnswer>(`${path}/claim`, { seat: 1 })).seat, 1);
  assertEquals((await look(real, path)).seat, null);
});
