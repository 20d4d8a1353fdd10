/** Runs against real server processes, which the tests do briefly and the benchmark at full length. */
import { seededRandom } from "../../engine/random.ts";
import { Client } from "../support/app.ts";
import type { TestServer } from "../support/server.ts";
import { download, progress, smallGame } from "../server/support.ts";

export interface Audit {
  acknowledged: number;
  /** Acknowledged, but not in the history. */
  lost: number;
  /** In the history more than once. */
  doubled: number;
  /** Answers that were not a 200. */
  errors: number;
  /** Whether the totals are those of the history. */
  totalsAgree: boolean;
}

async function audit(client: Client, acknowledged: Set<string>, errors: number): Promise<Audit> {
  const history = await download(client), { played, wins } = await progress(client);
  const boards = new Set(history.map(({ board }) => board));
  return {
    acknowledged: acknowledged.size,
    lost: acknowledged.difference(boards).size,
    doubled: history.length - boards.size,
    errors,
    totalsAgree: played === history.length && wins === history.filter(({ won }) => won).length,
  };
}

/** Kills the server at a random moment of each round, while eight connections post one player's results. */
export async function killWhilePosting(server: TestServer, rounds: number): Promise<Audit> {
  const random = seededRandom("kill"), client = new Client(server.url), acknowledged = new Set<string>();
  await progress(client);
  let sent = 0, errors = 0;
  for (let round = 0; round < rounds; round++) {
    const underWay = Promise.withResolvers<void>();
    const posters = Array.from({ length: 8 }, async () => {
      for (;;) {
        const game = smallGame(sent++);
        const res = await client.post("/api/results", game).catch(() => null);
        underWay.resolve();
        if (!res) return;
        if (res.ok) acknowledged.add(game.board);
        else errors++;
        await res.body?.cancel().catch(() => {});
      }
    });
    await underWay.promise;
    await new Promise((resolve) => setTimeout(resolve, random(300)));
    await server.kill("SIGKILL");
    await Promise.all(posters);
    await server.restart();
  }
  return audit(client, acknowledged, errors);
}

/** Posts `count` results of one player at once, each of them to every server. */
export async function postAtOnce(servers: TestServer[], count: number): Promise<Audit> {
  const clients = servers.map(({ url }) => new Client(url)), acknowledged = new Set<string>();
  await progress(clients[0]);
  for (const client of clients) client.cookies.set("player", clients[0].cookies.get("player")!);
  let errors = 0;
  await Promise.all(clients.flatMap((client, offset) =>
    Array.from({ length: count }, async (_, i) => {
      // The servers go in opposite orders, so that both have new games to write.
      const game = smallGame(offset % 2 ? count - 1 - i : i);
      const res = await client.post("/api/results", game);
      await res.bytes();
      if (res.ok) acknowledged.add(game.board);
      else errors++;
    })
  ));
  return audit(clients.at(-1)!, acknowledged, errors);
}
