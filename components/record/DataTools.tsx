import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startBackground } from "../../browser/background.ts";
import { flushOutbox } from "../../browser/outbox.ts";
import { clearStoredData } from "../../browser/storage.ts";
import { MAX_FILE_MB, postPatiently, readExport, restoreGames } from "../../browser/record/transfer.ts";
import { counted, formatNumber } from "./format.ts";
import { ProgressBar } from "./ProgressBar.tsx";
import type { RestoreReceipt } from "../../engine/export.ts";

const REFUSALS_SHOWN = 5;

function Receipt({ receipt: { added, known, refused } }: { receipt: RestoreReceipt }): JSX.Element {
  return (
    <div class="mt-3 flex flex-col items-start gap-2" data-restored>
      <p>
        <b>Restored {counted(added, "game")}.</b>
        {known > 0 && ` Your record already had ${formatNumber(known)}.`}
      </p>
      {refused.length > 0 && (
        <div class="notice max-w-full break-words text-sm">
          <b>{counted(refused.length, "game")} could not be restored.</b>
          {refused.slice(0, REFUSALS_SHOWN).map(({ index, message }) => (
            <p key={index}>Game {index + 1}: {message}</p>
          ))}
        </div>
      )}
      {added > 0 && <a class="btn-main" href="/stats">Show my stats</a>}
    </div>
  );
}

/** Download, restore and delete. All but restoring also work without JavaScript. */
export function DataTools(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const ready = useSignal(false);
  const progress = useSignal<{ done: number; total: number } | null>(null);
  const receipt = useSignal<RestoreReceipt | null>(null);
  const failure = useSignal("");

  useEffect(() => {
    ready.value = true;
    // Games that were waiting in the outbox are not in the figures on this page.
    startBackground().then((delivered) => delivered > 0 && !progress.value && location.reload());
  }, []);

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    receipt.value = null;
    failure.value = "";
    try {
      if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(`The file is larger than ${MAX_FILE_MB} MB.`);
      const games = readExport(new Uint8Array(await file.arrayBuffer()));
      const show = (done: number): void => void (progress.value = { done, total: games.length });
      show(0);
      receipt.value = await restoreGames(games, postPatiently, show);
    } catch (error) {
      const advice = progress.value ? " Choose the file again to go on: no game is counted twice." : "";
      failure.value = (error as Error).message + advice;
    }
    progress.value = null;
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
  }

  async function deleteEverything(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    clearStoredData();
    // A game that is on its way now would otherwise begin a new record.
    await flushOutbox();
    form.submit();
  }

  return (
    <div>
      <div class="flex flex-wrap gap-3">
        <a class="btn" href="/api/export" download>Download</a>
        <button
          type="button"
          class="btn"
          disabled={!ready.value || progress.value !== null}
          onClick={() => picker.current!.click()}
        >
          Restore a file
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      </div>
      {progress.value && (
        <div class="mt-4">
          <ProgressBar label="Restoring" {...progress.value} />
          <p class="mt-1 text-sm text-muted">
            Restoring: {formatNumber(progress.value.done)} of {counted(progress.value.total, "game")}
          </p>
        </div>
      )}
      <div role="status">
        {receipt.value && <Receipt receipt={receipt.value} />}
        {failure.value && <p class="notice mt-3 break-words">{failure}</p>}
      </div>
      <details class="mt-4">
        <summary class="w-fit cursor-pointer py-1 font-bold text-bad">Delete everything</summary>
        <form class="mt-2" method="post" action="/stats/delete" onSubmit={deleteEverything}>
          <p class="mb-3 text-sm">
            This deletes every game, star and streak, signs out all your devices, and forgets the unfinished
            games on this one. It cannot be undone, except from a download.
          </p>
          <input type="hidden" name="confirm" value="delete" />
          <button type="submit" class="btn-danger">Yes, delete everything</button>
        </form>
      </details>
    </div>
  );
}
