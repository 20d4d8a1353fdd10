import { assert, assertEquals } from "@std/assert";
import { unpackTranscript } from "../../../engine/azool/packed.ts";
import { PING_MS } from "../../../engine/tables/limits.ts";
import { rereadPause } from "../../../server/tables/feed.ts";
import { SPECTATOR_STREAMS, STREAMS_A_PLAYER } from "../../../server/tables/stream.ts";
import { openApp } from "../../support/app.ts";
import { alterTable, listen, look, openTable, refusal } from "../../support/tables.ts";
import { link } from "../support.ts";

Deno.test("a stream begins with the table, follows each change, and plays a bot that it finds to move", async () => {
  using app = await openApp();
  const [ana, ben] = [app.client(), app.client()];
  const path = await openTable([ana], ["human", "human"]);
  await ben.text(path);
  await using events = await listen(ben, path);
  assertEquals((await events.next())!.seat, null);
  await ben.json(`${path}/join`, { name: "Ben" });
  const joined = (await events.next())!;
  assertEquals([joined.seat, joined.status], [1, "playing"]);

  await alterTable(
    app.services.kv,
    path,
    ({ seats, turn }) => ({ seats: seats.with(turn, { kind: "bot", bot: "hard" }) }),
  );
  const moved = (await events.next(({ game }) => game !== joined.game))!;
  assertEquals(unpackTranscript(moved.game).rounds[0].moves.map(({ seat }) => seat), [joined.turn]);

  await alterTable(app.services.kv, path, () => ({ expiresAt: 0 }));
  assertEquals(await events.next(() => false), null);
});

Deno.test("streams are limited for each player and for spectators, and a closed one is free again", async () => {
  using app = await openApp();
  const [ana, ben] = [app.client(), app.client()];
  const path = await openTable([ana, ben]);
  const streams = await Promise.all([
    ...Array.from({ length: SPECTATOR_STREAMS }, () => listen(app.client(), path)),
    ...Array.from({ length: STREAMS_A_PLAYER }, () => listen(ana, path)),
  ]);
  assertEquals(await refusal(app.client().fetch(`${path}/events`)), "429 too_many_streams");
  assertEquals(await refusal(ana.fetch(`${path}/events`)), "429 too_many_streams");
  streams.push(await listen(ben, path));
  await ben.fetch(`${path}/events`, { method: "HEAD" });
  assertEquals((await look(ana, path)).streams, streams.length);
  await Promise.all(streams.map((stream) => stream.close()));
  assertEquals((await look(ana, path)).streams, 0);
});

Deno.test("one address's spectators have a cap, past which its players and other spectators still get streams", async () => {
  using app = await openApp({ RATE_LIMIT: "600" });
  const ana = app.client(), paths = [], streams = [];
  while (paths.length < 4) paths.push(await openTable([ana], ["human", "human"]));
  for (let i = 0; i < 120; i++) streams.push(await listen(app.client(), paths[i % 4]));
  assertEquals(await refusal(app.client().fetch(`${paths[0]}/events`)), "429 too_many_streams");
  await streams[0].close();
  streams.push(await listen(app.client(), paths[0]));
  streams.push(await listen(ana, paths[0]), await listen(app.client("10.0.0.2"), paths[0]));
  await Promise.all(streams.map((stream) => stream.close()));
});

Deno.test("a hidden page's stream sends nothing but news, so that an idle instance can stop", async () => {
  using app = await openApp();
  const ana = app.client(), path = await openTable([ana], ["human", "human"]);
  const intervals: (() => void)[] = [], real = setInterval;
  const names = [];
  globalThis.setInterval = ((tick: () => void, ms: number) => {
    if (ms === PING_MS) intervals.push(tick);
    return real(() => {}, ms);
  }) as typeof setInterval;
  try {
    for (const query of ["?page=hidden", ""]) {
      const events = (await ana.fetch(`${path}/events${query}`)).body!.getReader();
      const next = async () =>
        /^event: (\w+)/.exec(new TextDecoder().decode((await events.read()).value))![1];
      await next();
      intervals.splice(0).forEach((tick) => tick());
      await ana.json(`${path}/join`, { name: `Ana ${names.length}` });
      names.push(await next());
      await events.cancel();
    }
  } finally {
    globalThis.setInterval = real;
  }
  assertEquals(names, ["table", "ping"]);
});

Deno.test("a followed table is read again within 2 s throughout a turn, and less once it is quiet", () => {
  let reads = 0;
  for (let quiet = 0; quiet < 86_400_000; quiet += rereadPause(quiet)) reads++;
  assert(rereadPause(5 * 60_000) <= 1500 && reads < 3200);
});

Deno.test("the stream of a device that is signed out becomes a spectator's", async () => {
  using app = await openApp();
  const [phone, laptop] = [app.client(), app.client()];
  const path = await openTable([phone, app.client()]);
  await link(phone, laptop);
  await using lost = await listen(laptop, path);
  await using kept = await listen(phone, path);
  assertEquals((await lost.next())!.seat, 0);
  await phone.submit("/stats/sign-out");
  assertEquals((await lost.next())!.seat, null);
  await phone.json(`${path}/join`, { name: "Anna" });
  assertEquals((await kept.next(({ seats }) => seats[0].name === "Anna"))!.seat, 0);
});
