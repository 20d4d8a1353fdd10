/** `deno task status`: the release, the size of the data, and how many players, tables and groups there are. */
import { statSync } from "node:fs";
import { releaseId } from "../server/http/assets.ts";
import { orExit } from "../server/process/lifecycle.ts";
import { isKvFile } from "../server/process/services.ts";
import { readSettings } from "../server/process/settings.ts";
import { takeCensus } from "../store/census.ts";
import { withDb } from "./database.ts";

function describeSize(kvPath: string | undefined): string {
  if (!isKvFile(kvPath)) return "not known";
  // The latest writes are in a log beside the file.
  const [file, log] = [kvPath, `${kvPath}-wal`].map((path) =>
    statSync(path, { throwIfNoEntry: false })?.size ?? 0
  );
  return `${((file + log) / 1e6).toFixed(1)} MB`;
}

await orExit(async () => {
  const release = releaseId(), { players, tables, groups } = await withDb(takeCensus);
  console.log(`Release  ${release}
Data     ${describeSize(readSettings().kvPath)}
Players  ${players}
Tables   ${tables}
Groups   ${groups}`);
});
