import { assert, assertEquals, assertMatch } from "@std/assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { allAssetUrls } from "../../server/http/assets.ts";
import { Client } from "../support/app.ts";
import { withPasskey } from "../support/authenticator.ts";
import { greedyGame } from "../support/flood.ts";
import { startServer } from "../support/server.ts";
import { deno, tempFolder } from "./support.ts";

Deno.test("the archive runs outside the checkout, with an empty cache and no registry", async () => {
  using folder = tempFolder();
  const archive = join(folder.path, "app.tar.gz");
  const packed = await deno(["task", "package", archive]);
  assertEquals(packed.code, 0, packed.stderr);
  assert((await new Deno.Command("tar", { args: ["-xzf", archive], cwd: folder.path }).output()).success);

  const downloads: string[] = [];
  await using registry = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: () => {} }, (request) => {
    downloads.push(request.url);
    return new Response(null, { status: 404 });
  });
  const cwd = join(folder.path, "color-match");
  const env = {
    DENO_DIR: join(folder.path, "cache"),
    DENO_NO_UPDATE_CHECK: "1",
    NPM_CONFIG_REGISTRY: `http://127.0.0.1:${registry.addr.port}/`,
    KV_PATH: "",
  };
  await using server = await startServer({ args: ["task", "start"], cwd, env });

  const client = new Client(server.url);
  // Dealing a level, drawing a picture and recording a result run in workers, which load their code late.
  for (const path of ["/level/24", "/pictures/azool.png", "/healthz", ...allAssetUrls()]) {
    const response = await client.fetch(path, { redirect: "follow" });
    await response.body?.cancel();
    assertEquals(response.status, 200, path);
  }
  await client.json("/api/results", greedyGame("/level/9/otter"));
  assertEquals((await client.json<{ played: number }>("/api/progress")).played, 1);
  // So does the library for passkeys.
  const passkey = await withPasskey(client), laptop = new Client(server.url);
  await laptop.json("/api/passkeys/sign-in", await passkey.sign(laptop));
  assertEquals((await laptop.json<{ played: number }>("/api/progress")).played, 1);
  assert(existsSync(join(cwd, "data", "color-match.db")));
  assertMatch((await deno(["task", "remove", "0".repeat(32)], env, cwd)).stderr, /no table, group or player/);
  assertEquals((await deno(["task", "backup", join(folder.path, "copy.db")], env, cwd)).code, 0);
  const board = join(folder.path, "board.txt");
  Deno.writeTextFileSync(board, "3x2:012301,5");
  assertEquals((await deno(["task", "solve", board], env, cwd)).stdout, "4\t3012\toptimal\n");
  assertEquals((await deno(["task", "duel", "match", "bot1", "bot2", "--games", "2"], env, cwd)).code, 0);
  const match = await deno(["task", "azool", "match", "easy", "easy", "--games", "2"], env, cwd);
  assertEquals(match.code, 0, match.stderr);
  assertEquals(downloads, []);
});
