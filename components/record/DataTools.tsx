import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_FILE_MB, postPatiently, readExport, restoreGames } from "../../browser/record/transfer.ts";
import { readFileText } from "../../browser/site/file-text.ts";
import { DeleteForm } from "./DeleteForm.tsx";
import { useDownload } from "./use-download.ts";
import { ProgressBar } from "./ProgressBar.tsx";
import type { RestoreReceipt } from "../../engine/record/export.ts";
import { InputError } from "../../engine/errors.ts";
import { sayError } from "../../words/error.ts";
import { say } from "../../words/say.ts";

const REFUSALS_SHOWN = 5;

function Receipt({ receipt: { added, known, refused } }: { receipt: RestoreReceipt }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="mt-3 flex flex-col items-start gap-2" data-restored>
      <p>
        <b>{say.stats.restored({ games: added })}</b>
        {known > 0 && ` ${say.stats.known({ games: known })}`}
      </p>
      {refused.length > 0 && (
        <div class="notice max-w-full break-words text-sm">
          <b>{say.stats.refused({ games: refused.length })}</b>
          {refused.slice(0, REFUSALS_SHOWN).map(({ index, text }) => (
            <p key={index}>{say.stats.refusal({ number: index + 1, reason: text })}</p>
          ))}
        </div>
      )}
    </div>
  );
}

/** Draws the page again, since its figures and its news are from before the restore. The receipt comes along. */
function reloadWith(restored: RestoreReceipt): void {
  history.replaceState({ restored }, "", "/stats");
  location.reload();
}

/** Download, restore and delete. All but restoring also work without JavaScript. */
export function DataTools(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const ready = useSignal(false);
  const progress = useSignal<{ done: number; total: number } | null>(null);
  const receipt = useSignal<RestoreReceipt | null>(null);
  const failure = useSignal("");
  /** It lasts until a restore has ended, so that one which is taken up again reports all that it added. */
  const restoreId = useRef<string>();
  const { downloading, download } = useDownload(failure);

  useEffect(() => {
    ready.value = true;
    receipt.value = history.state?.restored ?? null;
    if (history.state?.download) download();
    history.replaceState(null, "");
  }, []);

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    receipt.value = null;
    failure.value = "";
    try {
      if (file.size > MAX_FILE_MB * 2 ** 20) {
        throw new Error(say.stats.fileTooLarge({ megabytes: MAX_FILE_MB }));
      }
      const games = readExport(await readFileText(file));
      const show = (done: number): void => void (progress.value = { done, total: games.length });
      show(0);
      const restored = await restoreGames(
        games,
        postPatiently,
        show,
        restoreId.current ??= String(Math.random()),
      );
      restoreId.current = undefined;
      if (restored.added > 0) return reloadWith(restored);
      receipt.value = restored;
    } catch (error) {
      const advice = progress.value ? ` ${say.stats.chooseAgain}` : "";
      const cause = error instanceof InputError
        ? sayError(error, say.errors.backup)
        : (error as Error).message;
      failure.value = cause + advice;
    }
    progress.value = null;
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
  }

  return (
    <div>
      <div class="flex flex-wrap gap-3">
        <a
          class="btn"
          href="/api/export"
          download
          data-downloading={downloading.value || undefined}
          onClick={download}
        >
          {downloading.value ? say.stats.downloading : say.stats.download}
        </a>
        <button
          type="button"
          class="btn"
          disabled={!ready.value || progress.value !== null}
          onClick={() => picker.current!.click()}
        >
          {say.stats.restore}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      </div>
      {progress.value && (
        <div class="mt-4" data-restoring>
          <ProgressBar label={say.stats.restoring} {...progress.value} />
          <p class="mt-1 text-sm text-muted">
            {say.stats.restoreProgress(progress.value)}
          </p>
        </div>
      )}
      <div role="status">
        {receipt.value && <Receipt receipt={receipt.value} />}
        {failure.value && <p class="notice mt-3 break-words">{failure}</p>}
      </div>
      <DeleteForm />
    </div>
  );
}
