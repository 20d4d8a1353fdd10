import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { deleteEverything } from "../../browser/record/deletion.ts";

export function DeleteForm(): JSX.Element {
  const state = useSignal<"asking" | "deleting" | "failed">("asking");

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (state.value === "deleting") return;
    state.value = "deleting";
    deleteEverything().then((page) => page ? location.replace(page) : state.value = "failed");
  }

  return (
    <details class="mt-4">
      <summary class="w-fit cursor-pointer py-1 font-bold text-bad">Delete everything</summary>
      <form
        class="mt-2"
        method="post"
        action="/stats/delete"
        onSubmit={onSubmit}
        data-deleting={state.value === "deleting" || undefined}
      >
        <p class="mb-3 text-sm">
          This deletes every game, star and streak, signs out all your devices, and forgets the unfinished
          games on this one. It cannot be undone, except from a download.
        </p>
        <input type="hidden" name="confirm" value="delete" />
        <button type="submit" class="btn-danger">
          {state.value === "deleting" ? "Deleting…" : "Yes, delete everything"}
        </button>
        {state.value === "failed" && (
          <p class="notice mt-3" role="alert">
            The server did not answer, so we cannot tell whether your record is deleted. To be sure, and to
            clear this device too, try again.
          </p>
        )}
      </form>
    </details>
  );
}
