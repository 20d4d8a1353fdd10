/** Who gets an alert, what it says, and how it is posted. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { moveCount } from "../../../engine/azool/transcript.ts";
import { type Client, openApp } from "../../support/app.ts";
import { until } from "../../support/device.ts";
import { greedyGame } from "../../support/flood.ts";
import { PushService } from "../../support/push.ts";
import { listen, look, openTable, playOn, rematch, sensibleMove, TABLES } from "../../support/tables.ts";
import { found, GAME, joined, pageOf } from "../groups/support.ts";
import { captureLog, report, slower } from "../support.ts";
import { openAlerts, TURN, turnOf } from "./alerts.ts";

Deno.test("each turn is told once, to the player to move, and replaces the one before", async () => {
  await using site = await openAlerts();
  const { app, push } = site, players = [app.client(), app.client()];
  const path = await openTable(players);
  const inboxes = [await push.subscribe(players[0]), await push.subscribe(players[1])];
  const { turn } = await look(players[0], path);
  await playOn(players, path, sensibleMove, ({ record }) => moveCount(record) === 3);
  await players[0].json(`${path}/join`, { name: "Anna" });
  await site.settled();

  const [first, second, ...more] = inboxes[1 - turn].deliveries, page = pageOf(path);
  const body = `You are playing with ${["Ana", "Ben"][turn]}.`;
  assertEquals([first.alert, more], [{ title: TURN, body, path: page, tag: page }, []]);
  assertEquals(inboxes[turn].take(), [TURN]);
  assertMatch(first.headers.get("topic")!, /^[\w-]{32}$/);
  assertEquals([second.headers.get("topic"), second.alert.tag], [first.headers.get("topic"), page]);
  assert(!path.includes(first.headers.get("topic")!));
  assertEquals(first.signer, (await app.client().json<{ publicKey: string }>("/api/push")).publicKey);
});

Deno.test("an alert is in the language that its device last subscribed in", async () => {
  await using site = await openAlerts();
  const ben = site.app.client();
  ben.cookies.set("lang", "en-XA");
  const inbox = await site.push.subscribe(ben), { giveTurn } = await turnOf(site.app, ben);
  await giveTurn();
  await site.settled();
  assertMatch(inbox.take().at(-1)!, /^Ýöûŕ ţûŕñ/);

  ben.cookies.delete("lang");
  const isOutdated = async () => (await ben.json<{ outdated?: true }>("/api/push")).outdated;
  assertEquals(await isOutdated(), true);
  await ben.json("/api/push", { subscription: inbox.subscription });
  assertEquals(await isOutdated(), undefined);
  await giveTurn();
  await site.settled();
  assertEquals(inbox.take(), [TURN]);
});

Deno.test("nothing goes to someone who is looking at the table, until they look away", async () => {
  await using site = await openAlerts();
  const ben = site.app.client(), inbox = await site.push.subscribe(ben);
  const { path, giveTurn } = await turnOf(site.app, ben);
  await site.settled();
  inbox.take();
  {
    await using events = await listen(ben, path, "visible");
    await events.next(({ seats }) => seats[1].present);
    await giveTurn();
    await site.settled();
    assertEquals(inbox.take(), []);
  }
  await until(async () => !(await look(ben, path)).seats[1].present);
  await giveTurn();
  await site.settled();
  assertEquals(inbox.take(), [TURN]);
});

Deno.test("a player whose own request brings their turn is told by its answer alone", async () => {
  await using site = await openAlerts();
  const ana = site.app.client(), inbox = await site.push.subscribe(ana);
  const path = await openTable([ana], ["human", "easy"]);
  await playOn([ana], path, sensibleMove, ({ record }) => moveCount(record) >= 4);
  await site.settled();
  assertEquals(inbox.take(), []);
});

Deno.test("an invitation and a rematch are told to those who are asked", async () => {
  await using site = await openAlerts();
  const { app, push } = site, ana = app.client(), group = await found(ana, "Ana", null);
  const ben = await joined(app, group, "Ben");
  const inboxes = [await push.subscribe(ana), await push.subscribe(ben)];
  const told = () => site.settled().then(() => inboxes.map((inbox) => inbox.take()));
  const { id } = await ana.json<{ id: string }>(TABLES, { group: group.split("/").at(-1), members: [1] });
  await site.settled();
  assertEquals(inboxes[1].deliveries[0].alert.path, `/azool/tables/${id}`);
  assertEquals(await told(), [[], ["Ana invites you to play Azool"]]);

  await ben.json(`${TABLES}/${id}/accept`, {});
  await playOn([ana, ben], `${TABLES}/${id}`);
  await told();
  const next = await rematch(ben, `${TABLES}/${id}`);
  await site.settled();
  assertEquals(inboxes[0].deliveries[0].alert.path, pageOf(next));
  assertEquals(await told(), [["Ben wants a rematch in Azool"], []]);
});

Deno.test("a challenge's founder hears once of each member who finishes it, before or after joining", async () => {
  await using site = await openAlerts();
  const { app, push } = site, ana = app.client(), group = await found(ana, "Ana");
  const ben = await joined(app, group, "Ben"), cy = app.client();
  const [inbox, bens] = [await push.subscribe(ana), await push.subscribe(ben)];
  const win = (client: Client) => report(client, slower(GAME, 1));
  await win(ana);
  for (const game of [slower(GAME, 1), slower(GAME, 1), GAME]) await report(ben, game);
  await site.settled();
  await win(cy);
  for (const name of ["Cy", "Cyril"]) await cy.json(`${group}/join`, { name });
  await win(cy);

  const daily = await found(ana, "Ana", null);
  await report(await joined(app, daily, "Di"), greedyGame(`/daily/${new Date().toISOString().slice(0, 10)}`));
  await site.settled();
  assertEquals(inbox.deliveries[0].alert.path, pageOf(group));
  assertEquals([inbox.take(), bens.take()], [
    ["Ben finished your challenge", "Cy finished your challenge"],
    [],
  ]);
});

Deno.test("a service that fails or hangs fails no move, and its endpoint is not logged", async () => {
  await using site = await openAlerts();
  const ben = site.app.client(), { giveTurn } = await turnOf(site.app, ben);
  const inbox = await site.push.subscribe(ben), hanging = Promise.withResolvers<Response>();
  using log = captureLog();
  let answered = false;
  inbox.answer = () => hanging.promise.finally(() => answered = true);
  await giveTurn();
  assertEquals([answered, log.lines], [false, []]);
  hanging.resolve(new Response(null, { status: 503 }));
  await site.settled();
  assertEquals(log.lines.map((line) => line.slice(25)), [
    `An alert was not sent: ${site.push.origin} answered 503.`,
  ]);
  await giveTurn();
  await site.settled();
  assertEquals(inbox.take(), [TURN, TURN]);
});

Deno.test("a redirect is not followed, and a subscription that is gone is forgotten", async () => {
  await using site = await openAlerts();
  const ben = site.app.client(), { giveTurn } = await turnOf(site.app, ben), elsewhere = site.push.inbox();
  using _log = captureLog();
  for (const [status, deliveries] of [[307, 2], [404, 1], [410, 1]]) {
    const inbox = await site.push.subscribe(ben);
    inbox.answer = () =>
      new Response(null, { status, headers: { location: elsewhere.subscription.endpoint } });
    for (let turns = 0; turns < 2; turns++) await giveTurn().then(site.settled);
    assertEquals([inbox.take().length, elsewhere.take()], [deliveries, []]);
  }
  assertEquals((await ben.json<{ endpoint: null }>("/api/push")).endpoint, null);
});

Deno.test("the keys last across a restart, and a service that is taken off PUSH_ORIGINS gets nothing more", async () => {
  await using push = new PushService();
  const folder = Deno.makeTempDirSync(), KV_PATH = `${folder}/kv.db`;
  let token: string, before: unknown;
  const inbox = push.inbox();
  {
    using app = await openApp({ KV_PATH, PUSH_ORIGINS: push.origin });
    const ben = app.client();
    await ben.json("/api/push", { subscription: inbox.subscription });
    [before, token] = [await ben.json("/api/push"), ben.cookies.get("player")!];
  }
  {
    using app = await openApp({ KV_PATH });
    const ben = app.client();
    ben.cookies.set("player", token);
    assertEquals(await ben.json("/api/push"), before);
    await (await turnOf(app, ben)).giveTurn();
    assertEquals(inbox.take(), []);
  }
  Deno.removeSync(folder, { recursive: true });
});
