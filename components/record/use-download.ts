import { type Signal, useSignal } from "@preact/signals";
import { outbox, waitingGames } from "../../browser/record/outbox.ts";
import { fetchExport } from "../../browser/record/transfer.ts";
import { saveFile } from "../../browser/site/save-file.ts";
import { say } from "../../words/say.ts";

/** Saves the record as a file, after sending the games that wait. What goes wrong is put in `failure`. */
export function useDownload(
  failure: Signal<string>,
): { downloading: Signal<boolean>; download(click?: Event): Promise<void> } {
  const downloading = useSignal(false);

  async function download(click?: Event): Promise<void> {
    click?.preventDefault();
    if (downloading.value) return;
    downloading.value = true;
    failure.value = "";
    if (await outbox().flush() > 0) {
      // The page's figures lack those games, and a reload would cut the download short. So it begins afterward.
      history.replaceState({ download: true }, "");
      return location.reload();
    }
    const file = await fetchExport();
    if (file) saveFile(file, file.name);
    failure.value = !file
      ? say.stats.downloadFailed
      : waitingGames().length > 0
      ? say.stats.downloadIncomplete
      : "";
    downloading.value = false;
  }

  return { downloading, download };
}
