import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { moveCount } from "../../engine/azool/transcript.ts";
import { serveArguments } from "../../tasks/serve.ts";
import { Client } from "../support/app.ts";
import { until } from "../support/device.ts";
import { PushService } from "../support/push.ts";
import { startServer } from "../support/server.ts";
import { listen, look, openTable, playOn, sensibleMove } from "../support/tables.ts";
import { tempFolder } from "./support.ts";

Deno.test("two instances, with the permissions of `start`, share their keys and send each alert once", async () => {
  await using push = new PushService();
  await using first = await startServer({ env: { PUSH_ORIGINS: push.origin } });
  await using second = await startServer({ env: { PUSH_ORIGINS: push.origin, KV_PATH: first.kvPath } });
  const players = [first, second].map(({ url }) => new Client(url));
  const keys = await Promise.all(players.map((each) => each.json<{ publicKey: string }>("/api/push")));
  const path = await openTable(players), { version } = await look(players[0], path);
  const inboxes = await Promise.all(players.map((each) => push.subscribe(each)));
  const delivered = () => inboxes.flatMap(({ deliveries }) => deliveries);

  // A spectator makes each instance follow the table.
  await using one = await listen(new Client(first.url), path);
  await using other = await listen(new Client(second.url), path);
  await playOn(players, path, sensibleMove, ({ record }) => moveCount(record) === 4);
  await Promise.all([one, other].map((events) => events.next((view) => view.version === version + 4)));
  await until(() => delivered().length >= 4);
  assertEquals(inboxes.map(({ deliveries }) => deliveries.length), [2, 2]);
  assertEquals(
    new Set([...keys.map(({ publicKey }) => publicKey), ...delivered().map(({ signer }) => signer)]).size,
    1,
  );
});

Deno.test("the server schedules its reminders, and a run that comes while it starts sends them", async () => {
  await using push = new PushService();
  const env: Record<string, string> = { PUSH_ORIGINS: push.origin, PORT: "0" };
  /** With its clock set, and with each scheduled job also run at once. */
  function startAt(time: number) {
    const script = `const { cron } = Deno, { now } = Date, offset = ${time} - now();
      Date.now = () => now() + offset;
      Object.defineProperty(Deno, "cron", { value: (name, when, job) => (job(), cron(name, when, job)) });`;
    const args = serveArguments((name) => env[name]);
    return startServer({
      env,
      args: args.toSpliced(1, 0, "--preload", `data:text/javascript;base64,${btoa(script)}`),
    });
  }
  // Near the real time, by which the push service checks a token.
  const due = new Date().setUTCMinutes(0, 0, 0);
  using folder = tempFolder();
  env.KV_PATH = join(folder.path, "kv.db");
  await using before = await startAt(due - 3_600_000);
  const player = new Client(before.url), inbox = await push.subscribe(player);
  await player.json("/api/push/reminder", { hour: new Date(due).getUTCHours() });
  await using _after = await startAt(due + 60_000);
  await until(() => inbox.deliveries.length > 0);
  assertEquals(inbox.take(), ["Today’s board is waiting"]);
});
