/** The docs' commands, as a reader would type them. Their programs are in engine_package_test.ts. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { dirname, join } from "node:path";
import { ROOT } from "../../tasks/files.ts";
import { Client } from "../support/app.ts";
import { until } from "../support/device.ts";
import { assertHolds } from "../support/holds.ts";
import { findProgram, skipWithout } from "../support/programs.ts";
import { startServer } from "../support/server.ts";
import { listen, look, openTable, sensibleMove } from "../support/tables.ts";
import { examples, tempFolder } from "./support.ts";

const example = (language: string, text: string) => examples(language).find((code) => code.includes(text))!;

/** Runs a line of the shell in `cwd`, with the project's tasks. Returns what it printed. */
async function type(line: string, cwd: string) {
  const script = line.replaceAll("deno task", `deno task --config "${join(ROOT, "deno.json")}"`);
  const env = { NO_COLOR: "1", PATH: `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`, INIT_CWD: cwd };
  const { success, stdout, stderr } = await new Deno.Command("sh", { args: ["-c", script], cwd, env })
    .output();
  assert(success, `${line}\n${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

Deno.test({
  ...skipWithout(findProgram(["curl"]), "the docs' commands print what the docs show", "curl was not found."),
  async fn() {
    using folder = tempFolder();
    await using server = await startServer();
    const here = (line: string) => line.replace(/(localhost|127\.0\.0\.1):8000/, new URL(server.url).host);
    const sessions = examples("console").flatMap((
      block,
    ) => [...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)]);
    assert(sessions.length >= 3);
    for (const [, line, shown] of sessions) {
      const printed = await type(here(line), folder.path);
      if (shown.startsWith("{")) assertHolds(JSON.parse(printed), JSON.parse(shown));
      else assertEquals(printed, shown);
    }
    Deno.writeTextFileSync(join(folder.path, "board.csv"), "0,1,2\n1,2,0\n2,0,1\n");
    assertMatch(await type(here(example("sh", "board.csv")), folder.path), /^location: \/board\/3x3-3-c\//im);
  },
});

Deno.test("the docs' bot plays a match, whose games are saved and whose JSON it does not spoil", async () => {
  using folder = tempFolder();
  Deno.writeTextFileSync(join(folder.path, "bot.js"), example("js", "export default"));
  const { games, meanScores } = JSON.parse(
    await type(`${example("sh", "./bot.js").trim()} --json`, folder.path),
  );
  const saved = Deno.readTextFileSync(join(folder.path, "games.jsonl")).trim().split("\n");
  assertEquals([games, saved.map((line) => JSON.parse(line).names)], [2, [["bot.js", "hard"], [
    "hard",
    "bot.js",
  ]]]);
  const [first, second] = (await type("deno task azool replay games.jsonl", folder.path)).trim().split("\n")
    .map((line) => JSON.parse(line).final);
  assertEquals(meanScores[0], (first[0] + second[1]) / 2);
});

Deno.test({
  ...skipWithout(
    findProgram(["caddy"]),
    "behind the docs' Caddy, the cookie is Secure and a table's stream flows",
    "caddy was not found.",
  ),
  async fn() {
    using folder = tempFolder();
    await using server = await startServer({ env: { TRUST_PROXY: "1" } });
    const free = Deno.listen({ hostname: "127.0.0.1", port: 0 }),
      origin = `https://localhost:${free.addr.port}`;
    free.close();
    // These keep Caddy to one port on loopback, and out of the system's certificates.
    const options =
      "{\nadmin off\nauto_https disable_redirects\nskip_install_trust\ndefault_bind 127.0.0.1\n}\n";
    const site = example("caddyfile", "reverse_proxy").replace("example.com", origin)
      .replace("127.0.0.1:8000", new URL(server.url).host);
    Deno.writeTextFileSync(join(folder.path, "Caddyfile"), options + site);
    const env = { XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path };
    await using caddy = new Deno.Command("caddy", { args: ["run"], cwd: folder.path, env, stderr: "piped" })
      .spawn();
    let log = "";
    const logging = caddy.stderr.pipeThrough(new TextDecoderStream()).pipeTo(
      new WritableStream({ write: (text) => void (log += text) }),
    );
    const isReady = () =>
      log.includes("certificate obtained successfully") && log.includes("serving initial");
    await until(isReady);

    const root = Deno.readTextFileSync(join(folder.path, "caddy/pki/authorities/local/root.crt"));
    using client = Deno.createHttpClient({ caCerts: [root] });
    const [ann, ben] = [1, 2].map(() => new Client(origin, (request) => fetch(request, { client })));
    await until(() => ben.text("/healthz").catch(() => ""));
    const page = await ann.fetch("/today");
    assertMatch(page.headers.getSetCookie().find((cookie) => cookie.startsWith("player="))!, /; Secure/);
    await page.body?.cancel();

    const path = await openTable([ann, ben], ["human", "human"]), table = await look(ann, path);
    {
      await using events = await listen(ann, path);
      await [ann, ben][table.turn].json(`${path}/moves`, {
        version: table.version,
        move: sensibleMove(table),
      });
      assert(await events.next(({ version }) => version > table.version));
    }
    caddy.kill("SIGKILL");
    await logging;
  },
});
