/** Tables as the first release stored them, with its answers about them. The fixture is never regenerated. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import fixture from "../../fixtures/format-1/tables.json" with { type: "json" };
import { openApp } from "../../support/app.ts";
import { look, playOn, TABLES } from "../../support/tables.ts";
import { download, travelTo } from "../support.ts";

/** `value` with only the fields that `model` has, since an answer may gain others. */
function like(model: unknown, value: unknown): unknown {
  if (typeof model !== "object" || model === null) return value;
  const fields = Object.entries(model).map(([key, part]) => [key, like(part, Object(value)[key])]);
  return Array.isArray(model) ? fields.map(([, part]) => part) : Object.fromEntries(fields);
}

/** A bot is named as it is shown, by its place in the lineup. */
const ANSWERS: typeof fixture.answers = JSON.parse(
  JSON.stringify(fixture.answers).replaceAll("Easy bot", "Bot 1").replaceAll("Medium bot", "Bot 3"),
);

Deno.test("tables stored by the first release answer as they did, and play on", async () => {
  using _ = travelTo(fixture.savedAt);
  using app = await openApp();
  for (const { key, value } of fixture.rows) await app.services.kv.set(key, value);
  const players = [..."ab"].map((digit) => {
    const client = app.client();
    client.cookies.set("player", digit.repeat(32));
    return client;
  });
  const [ana, ben] = players;
  const list = await ana.text("/azool");
  for (const answer of Object.values(ANSWERS)) {
    assertEquals(like(answer, await look(ana, `${TABLES}/${answer.id}`)), answer);
    assertEquals((await ana.fetch(`/azool/tables/${answer.id}`)).status, 200);
    if (!answer.finished) assertStringIncludes(list, answer.id);
  }

  const path = (name: keyof typeof fixture.answers): string => `${TABLES}/${fixture.answers[name].id}`;
  assertEquals(await ben.json(`${path("waiting")}/join`, { name: "Ben" }), { seat: 1 });
  for (const name of ["waiting", "playing"] as const) await playOn(players, path(name));
  await playOn([ana], path("standIn"));
  for (const player of players) assertEquals((await download(player)).length, 4);

  const { id } = await ben.json<{ id: string }>(`${path("finished")}/rematch`, {});
  assertEquals((await playOn(players, `${TABLES}/${id}`)).status, "finished");
});
