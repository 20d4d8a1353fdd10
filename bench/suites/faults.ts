/** What survives a killed server, a burst of results, and malformed requests. It fails if anything is lost. */
import { type Audit, killWhilePosting, postAtOnce } from "../../tests/deploy/faults.ts";
import { sendMalformed } from "../../tests/server/http/malformed.ts";
import { ROUTES } from "../../tests/server/http/routes.ts";
import { Client } from "../../tests/support/app.ts";
import { startServer } from "../../tests/support/server.ts";
import { report } from "../report.ts";

function reportAudit(name: string, { acknowledged, lost, doubled, errors, totalsAgree }: Audit): void {
  report(name, `${acknowledged} acknowledged`);
  report("  lost, doubled, errors", `${lost}, ${doubled}, ${errors}`, "0, 0, 0");
  report("  totals agree with the history", totalsAgree ? "yes" : "no", "yes");
  if (lost || doubled || errors || !totalsAgree) Deno.exitCode = 1;
}

{
  await using server = await startServer();
  reportAudit("SIGKILL 20 times while results are posted", await killWhilePosting(server, 20));
  reportAudit("200 results from one player at once", await postAtOnce([server], 200));
  await using second = await startServer({ env: { KV_PATH: server.kvPath } });
  reportAudit("The same, to each of two processes on one file", await postAtOnce([server, second], 200));
}

await using server = await startServer();
using kv = await Deno.openKv(server.kvPath);
const rows = async (): Promise<number> => (await Array.fromAsync(kv.list({ prefix: [] }))).length;
const client = new Client(server.url);
// The server stores its own key for alerts when it is first asked for it.
await client.json("/api/push");
const before = await rows();
const { statuses, faults } = await sendMalformed(client, 10_000);
const stored = await rows() - before;
report(`10,000 malformed requests to ${ROUTES.length} routes`, "");
report("  5xx or no answer, rows stored", `${faults.length}, ${stored}`, "0, 0");
console.log(
  `  statuses: ${Object.entries(statuses).map(([status, count]) => `${status} x${count}`).join(", ")}`,
);
for (const fault of faults.slice(0, 10)) console.error(fault);
if (faults.length > 0 || stored > 0) Deno.exitCode = 1;
