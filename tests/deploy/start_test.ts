import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale } from "../../tasks/build.ts";
import { ROOT } from "../../tasks/files.ts";
import { serveArguments } from "../../tasks/serve.ts";
import { Client } from "../support/app.ts";
import { greedyGame } from "../support/flood.ts";
import { startServer } from "../support/server.ts";
import { deno, tempFolder } from "./support.ts";

const played = async (client: Client): Promise<number> =>
  (await client.json<{ played: number }>("/api/progress")).played;

/** Which of `wanted` a script is granted when it runs in the server's place. */
async function granted(env: Record<string, string>, wanted: Deno.PermissionDescriptor[]): Promise<boolean[]> {
  const query = `${
    JSON.stringify(wanted)
  }.map((each) => Deno.permissions.querySync(each).state === "granted")`;
  const script = `data:text/javascript,${encodeURIComponent(`console.log(JSON.stringify(${query}))`)}`;
  return JSON.parse((await deno(serveArguments((name) => env[name]).with(-1, script))).stdout);
}

Deno.test("the server may write only its KV file, reach only push services, and run no program", async () => {
  using folder = tempFolder();
  const KV_PATH = join(folder.path, "new", "kv.db");
  const allowed: Deno.PermissionDescriptor[] = [
    { name: "write", path: KV_PATH },
    { name: "net", host: "127.0.0.1:8123" },
    { name: "net", host: "web.push.apple.com:443" },
    { name: "net", host: "push.example:443" },
  ];
  const denied: Deno.PermissionDescriptor[] = [
    { name: "write", path: join(folder.path, "new", "other") },
    { name: "write", path: join(ROOT, "static", "index.html") },
    { name: "read", path: join(ROOT, ".git") },
    { name: "run", command: Deno.execPath() },
    { name: "ffi" },
    { name: "net", host: "127.0.0.1:8124" },
    { name: "net", host: "push.example:80" },
    { name: "net", host: "other.example:443" },
    { name: "env", variable: "HOME" },
  ];
  assertEquals(
    await granted({ KV_PATH, PORT: "8123", PUSH_ORIGINS: "https://push.example" }, [...allowed, ...denied]),
    [...allowed.map(() => true), ...denied.map(() => false)],
  );
});

Deno.test("with a denokv URL, the server may reach it and read its token, and write nothing", async () => {
  const wanted: Deno.PermissionDescriptor[] = [
    { name: "net", host: "127.0.0.1:4512" },
    { name: "env", variable: "DENO_KV_ACCESS_TOKEN" },
    { name: "write", path: join(ROOT, "data", "color-match.db") },
  ];
  assertEquals(await granted({ KV_PATH: "http://127.0.0.1:4512" }, wanted), [true, true, false]);
});

Deno.test("a setting that cannot work is explained in one line", async () => {
  await buildIfStale();
  using folder = tempFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const notes = join(folder.path, "notes.txt");
  const text = "This is not a database, and it must stay as it is.\n".repeat(50);
  Deno.writeTextFileSync(notes, text);
  const cases: [Record<string, string>, string][] = [
    [{ PORT: String(taken.addr.port) }, `Port ${taken.addr.port} is already in use`],
    [{ PORT: "eighty" }, "PORT is a whole number"],
    [{ HOST: "http://localhost" }, "HOST"],
    [{ HOST: "127.0.0.1:8000" }, "HOST"],
    [{ PUSH_ORIGINS: "push.example" }, "PUSH_ORIGINS"],
    [{ PUSH_ORIGINS: "https://*.example" }, "PUSH_ORIGINS"],
    [{ KV_PATH: folder.path }, "KV_PATH"],
    [{ KV_PATH: join(folder.path, "a,b.db") }, "comma"],
    [{ KV_PATH: notes }, "KV_PATH"],
    [{ KV_PATH: join(notes, "kv.db") }, "KV_PATH"],
    [{ KV_PATH: "", DENO_DEPLOY: "true" }, "Attach a Deno KV database"],
    [{ KV_PATH: "", DENO_DEPLOY: "true", DENO_KV_DEFAULT_PATH: ":memory:" }, "Attach a Deno KV database"],
    [{ KV_PATH: "http://" }, "KV_PATH"],
    [{ KV_PATH: "http://127.0.0.1:4512" }, "DENO_KV_ACCESS_TOKEN"],
  ];
  for (const [env, cause] of cases) {
    const { code, stderr } = await deno(["task", "-q", "serve"], { PORT: "0", KV_PATH: ":memory:", ...env });
    assertEquals(code, 1, stderr);
    assertMatch(stderr, /^[^\n]+\n$/);
    assertStringIncludes(stderr, cause);
  }
  assertEquals(Deno.readTextFileSync(notes), text);
});

for (const signal of ["SIGTERM", "SIGINT"] as const) {
  Deno.test(`${signal} to \`deno task start\` finishes a request in flight and closes KV`, async () => {
    await using server = await startServer({ args: ["task", "start"] });
    const client = new Client(server.url);
    assertEquals(await played(client), 0);
    const address = { hostname: "127.0.0.1", port: Number(new URL(server.url).port) };
    const encoder = new TextEncoder();
    const body = JSON.stringify(greedyGame("/level/9/otter"));
    const cookie = [...client.cookies].map((pair) => pair.join("=")).join("; ");

    // "100 Continue" shows that the handler is running, and waiting for the body.
    const connection = await Deno.connect(address);
    await connection.write(encoder.encode(
      "POST /api/results HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n" +
        `Expect: 100-continue\r\nCookie: ${cookie}\r\nContent-Length: ${body.length}\r\n\r\n`,
    ));
    await connection.read(new Uint8Array(100));
    const exited = server.kill(signal);
    while (await client.text("/healthz") === "ok\n") await new Promise((resolve) => setTimeout(resolve, 20));
    const late = await client.post("/api/results", greedyGame("/level/4/otter"));
    assertEquals([late.status, late.headers.has("retry-after")], [503, true]);
    assertEquals((await late.json()).error.code, "stopping");
    await connection.write(encoder.encode(body));
    assertMatch(await new Response(connection.readable).text(), /^HTTP\/1.1 200 [^]*"outcome"/);

    assertEquals(await exited, 0);
    assert(!existsSync(`${server.kvPath}-wal`), "SQLite removes its log when the database is closed");
    await server.restart();
    assertEquals(await played(client), 1);
  });
}

Deno.test("a backup taken while the server runs restores the results up to then", async () => {
  using folder = tempFolder();
  const backup = join(folder.path, "backup.db");
  await using server = await startServer();
  const client = new Client(server.url);
  await client.json("/api/results", greedyGame("/level/4/otter"));
  const takeBackup = () => deno(["task", "-q", "backup", backup], { KV_PATH: server.kvPath });
  assertEquals(await takeBackup(), { code: 0, stdout: `${backup}\n`, stderr: "" });
  await client.json("/api/results", greedyGame("/level/5/otter"));
  assertStringIncludes((await takeBackup()).stderr, "already exists");

  await server.restart({ KV_PATH: backup });
  assertEquals(await played(client), 1);
  await client.json("/api/results", greedyGame("/level/6/otter"));
  assertEquals(await played(client), 2);
});
