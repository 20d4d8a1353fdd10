import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { GRACE_MS } from "../../server/process/listen.ts";
import { ROOT } from "../../tasks/files.ts";
import { smallGame } from "../server/support.ts";
import { Client } from "../support/app.ts";
import { startServer } from "../support/server.ts";
import { listen, openTable } from "../support/tables.ts";
import { deno, tempFolder } from "./support.ts";

/** Arguments for `deno` that run `deno args` where no file can grow past 200 KB, as if the disk were full. */
function onFullDisk(args: string[]): string[] {
  const script = `trap '' XFSZ; ulimit -f 400; exec "$@"`;
  const shell = ["-c", script, "sh", Deno.execPath(), ...args];
  return [
    "eval",
    `
    const child = new Deno.Command("sh", { args: ${JSON.stringify(shell)} }).spawn();
    Deno.addSignalListener("SIGTERM", () => child.kill("SIGTERM"));
    Deno.exit((await child.status).code);`,
  ];
}

Deno.test("a backup that fails leaves no file", async () => {
  using folder = tempFolder();
  using backups = tempFolder();
  const [whole, damaged, empty] = ["whole", "damaged", "empty"].map((name) => join(folder.path, name));
  const kv = await Deno.openKv(whole);
  for (let row = 0; row < 100; row++) await kv.set([row], "x".repeat(10_000));
  kv.close();
  Deno.writeFileSync(damaged, Deno.readFileSync(whole).fill(255, 400_000, 420_000));
  Deno.writeTextFileSync(empty, "");

  const backup = ["run", "-A", "tasks/backup.ts", join(backups.path, "monday.db")];
  const cases = [[damaged, backup], [empty, backup], [whole, onFullDisk(backup)]] as const;
  for (const [KV_PATH, args] of cases) {
    const { code, stderr } = await deno(args, { KV_PATH });
    assertEquals(code, 1, KV_PATH);
    assertMatch(stderr, /^Cannot copy [^\n]+\n$/);
    assertEquals([...Deno.readDirSync(backups.path)], []);
  }
  assertEquals((await deno(backup, { KV_PATH: whole })).code, 0);
  assertEquals([...Deno.readDirSync(backups.path)].map(({ name }) => name), ["monday.db"]);
});

Deno.test("backups into a folder are named by their time, and only the newest stay", async () => {
  using folder = tempFolder();
  const KV_PATH = join(folder.path, "kv.db");
  (await Deno.openKv(KV_PATH)).close();
  const backUp = (...args: string[]) => deno(["task", "-q", "backup", ...args], { KV_PATH });
  const copies = [];
  for (let night = 0; night < 3; night++) {
    copies.push((await backUp(folder.path, "--keep", "2")).stdout.trim());
  }
  assertEquals([KV_PATH, ...copies].map((path) => existsSync(path)), [true, false, true, true]);
  assertMatch(copies[2], /kv-\d{4}-\d\d-\d\dT[\d-]+Z\.db$/);
  assertMatch((await backUp(join(folder.path, "typo"), "--keep", "2")).stderr, /^There is no folder /);
});

Deno.test("the owner counts what there is, and removes a player", async () => {
  await using server = await startServer();
  const [ann, ben, visitor] = [1, 2, 3].map(() => new Client(server.url));
  const task = (...args: string[]) => deno(["task", "-q", ...args], { KV_PATH: server.kvPath });
  for (const [i, client] of [ann, ann, ben].entries()) await client.json("/api/results", smallGame(i));
  await openTable([ann], ["human", "human"]);
  await ann.json("/api/groups", { title: "Family", name: "Ann" });
  const { key } = await ann.json<{ key: string }>("/api/recovery", {});
  const status = /^Release +\w{16}\nData +\d+\.\d MB\nPlayers +2\nTables +1\nGroups +1\n$/;
  assertMatch((await task("status")).stdout, status);

  const idOf = async (client: Client) => /data-player-id[^>]*>(\w+)/.exec(await client.text("/player"))![1];
  const id = await idOf(ann);
  assertEquals((await task("remove", id)).stdout, `Removed the player ${id}.\n`);
  assertMatch((await task("status")).stdout, /Players +1\nTables +0\nGroups +0\n$/);
  const played = async (client: Client) => (await client.json<{ played: number }>("/api/progress")).played;
  assertEquals([await played(ann), await played(ben)], [0, 1]);
  assertEquals((await visitor.post("/api/sign-in", { key })).status, 403);
  assertEquals([(await task("remove", id)).code, (await task("remove", await idOf(visitor))).code], [1, 1]);
});

Deno.test("/healthz fails once a full disk fails writes, while reads go on", async () => {
  await using server = await startServer({ args: onFullDisk(["run", "-A", "main.ts"]) });
  const client = new Client(server.url);
  assertEquals(await client.text("/healthz"), "ok\n");
  let saved = 0;
  while ((await client.post("/api/results", smallGame(saved))).ok) {
    assert(++saved < 500, "The disk never filled");
  }
  assertEquals((await client.fetch("/healthz")).status, 503);
  assertEquals((await client.json<{ played: number }>("/api/progress")).played, saved);
});

Deno.test("the owner removes a table or a group while the server runs", async () => {
  await using server = await startServer();
  const client = new Client(server.url);
  const remove = (id: string, KV_PATH = server.kvPath) => deno(["task", "-q", "remove", id], { KV_PATH });
  const [table, kept] = [
    await openTable([client], ["human", "human"]),
    await openTable([client], ["human", "human"]),
  ];
  const { id } = await client.json<{ id: string }>("/api/groups", { title: "Rude", name: "Ann" });
  await using events = await listen(client, table);

  assertMatch((await remove(`${server.url}${table.replace("/api", "")}.`)).stdout, /^Removed the table/);
  assertEquals(await events.next(() => false), null);
  assertMatch((await remove(id.toUpperCase())).stdout, /^Removed the group/);
  const paths = [table, `/api/groups/${id}`, kept, "/azool", "/groups"];
  const answers = await Promise.all(paths.map((path) => client.fetch(path)));
  assertEquals(answers.map(({ status }) => status), [404, 404, 200, 200, 200]);
  assert(!(await Promise.all(answers.map((answer) => answer.text()))).join().includes("Rude"));

  const refusals = [await remove(id), await remove("otter"), await remove(id, `${server.kvPath}.typo`)];
  assertEquals(refusals.map(({ code }) => code), [1, 1, 1]);
  assertMatch(refusals.map(({ stderr }) => stderr).join(""), /^There is no .*\nAn ID is .*\nKV_PATH .*\n$/);
});

Deno.test("on Deno Deploy with no database attached, the server does not start", async () => {
  const env = { DENO_DEPLOY: "true", HOST: "127.0.0.1", PORT: "0" };
  for (const args of [["run", "-A", join(ROOT, "main.ts")], ["task", "-q", "serve"]]) {
    const failure = await startServer({ args, env: { ...env, KV_PATH: "" } }).then(
      (server) => server.stop(),
      String,
    );
    assertStringIncludes(
      String(failure),
      "code 1:\nAttach a Deno KV database to the app, and then deploy it again.",
    );
  }
});

Deno.test("a stalled request holds a stopping server for less than Deno Deploy's 5 s", async () => {
  await using server = await startServer();
  using connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
  await connection.write(new TextEncoder().encode(
    "POST /api/results HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n",
  ));
  await connection.read(new Uint8Array(100));
  assertEquals(await server.kill("SIGINT"), 0);
  assert(GRACE_MS < 5000);
});
