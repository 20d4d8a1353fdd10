import { assertEquals, assertRejects } from "@std/assert";
import { Buffer } from "node:buffer";
import { openTranscriptFile, transcriptFileName } from "../../../browser/azool/transcript-file.ts";
import { InputError } from "../../../engine/errors.ts";
import { gameUntil } from "../../e2e/azool/support.ts";

Deno.test("a transcript file is read however an editor saved it", async () => {
  const record = { ...gameUntil(2).record, names: ["Zoë", "José"] };
  const pretty = JSON.stringify(record, null, 2).replaceAll("\n", "\r\n");
  for (
    const bytes of [
      Buffer.from(`\ufeff${pretty}`),
      Buffer.from(`\ufeff${pretty}`, "utf16le"),
      Buffer.from(`\ufeff${pretty}`, "utf16le").swap16(),
      Buffer.from(pretty),
    ]
  ) {
    const entries = await openTranscriptFile(new Blob([bytes]));
    assertEquals(entries.map((entry) => "game" in entry ? entry.game.record : entry), [record]);
  }
  const picture = await Deno.readFile(new URL("../../../static/icon-512.png", import.meta.url));
  await assertRejects(() => openTranscriptFile(new Blob([picture])), InputError, "not text");
  await assertRejects(() => openTranscriptFile(new Blob([" \n"])), InputError, "no transcript");
  await assertRejects(() => openTranscriptFile(new Blob([new Uint8Array(5_000_001)])), InputError, "5 MB");
});

Deno.test("a saved file is named for the local time and the move", () => {
  const { record } = gameUntil(2, () => true);
  assertEquals(
    transcriptFileName(record, new Date(2026, 2, 14, 21, 30, 5)),
    "azool-2026-03-14-213005-move-0.json",
  );
});
