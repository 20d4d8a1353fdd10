import { assert, assertEquals } from "@std/assert";
import { get } from "node:http";
import { startServer } from "../support/server.ts";
import { killWhilePosting, postAtOnce } from "./faults.ts";

const SOUND = { lost: 0, doubled: 0, errors: 0, totalsAgree: true };

Deno.test("a killed server keeps every result that it acknowledged", async () => {
  await using server = await startServer();
  const { acknowledged, ...audit } = await killWhilePosting(server, 3);
  assert(acknowledged >= 3);
  assertEquals(audit, SOUND);
});

Deno.test("200 results at once, to two processes on one KV file, are each recorded once", async () => {
  await using first = await startServer();
  await using second = await startServer({ env: { KV_PATH: first.kvPath } });
  assertEquals(await postAtOnce([first, second], 200), { acknowledged: 200, ...SOUND });
});

Deno.test("a Host header that makes no URL is a 400", async () => {
  await using server = await startServer();
  const status = await new Promise((resolve, reject) =>
    get(server.url, { headers: { host: "a b[" } }, (res) => resolve(res.resume().statusCode)).on(
      "error",
      reject,
    )
  );
  assertEquals(status, 400);
});
