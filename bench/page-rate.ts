/** Requests a second for the level 24 page, and for a bare server that returns the same bytes. */
import { join } from "node:path";
import { startServer } from "../tests/support/server.ts";

const CONNECTIONS = 32;
const ROUND_MS = 2000;
const ROUNDS = 8;

const BARE_SERVER = `const body = Deno.readFileSync(Deno.args[0]);
  const headers = { "content-type": "text/html; charset=utf-8" };
  Deno.serve({ hostname: "127.0.0.1", port: 0 }, () => new Response(body, { headers }));`;

/**
 * The load comes from wrk. A client written in JavaScript is slower than the bare server, and
 * so would flatter the page.
 */
async function rate(origin: string, script: string, round: number): Promise<number> {
  const args = [
    "-t1",
    `-c${CONNECTIONS}`,
    `-d${ROUND_MS / 1000}s`,
    "-s",
    script,
    origin,
    "--",
    String(round),
  ];
  const text = new TextDecoder().decode((await new Deno.Command("wrk", { args }).output()).stdout);
  if (/Non-2xx|Socket errors/.test(text)) throw new Error(`Some requests failed:\n${text}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(text)![1]);
}

/** The best of several rounds, taken in turn, since the app takes some to warm up. Undefined without wrk. */
export async function measureRates(origin: string): Promise<{ app: number; bare: number } | undefined> {
  const folder = await Deno.makeTempDir();
  try {
    const script = join(folder, "seeds.lua"), page = join(folder, "page.html");
    await Deno.writeTextFile(
      script,
      `local n = 0
      function init(args) round = args[1] end
      function request() n = n + 1; return wrk.format("GET", "/level/24/r" .. round .. "-" .. n) end`,
    );
    await Deno.writeFile(page, await (await fetch(`${origin}/level/24/otter`)).bytes());
    await using bareServer = await startServer({ args: ["eval", BARE_SERVER, page] });
    let app = 0, bare = 0;
    for (let round = 0; round < ROUNDS; round++) {
      app = Math.max(app, await rate(origin, script, round));
      bare = Math.max(bare, await rate(bareServer.url, script, round));
    }
    return { app, bare };
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
