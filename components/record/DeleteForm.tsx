import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { deleteEverything } from "../../browser/record/deletion.ts";
import { say } from "../../words/say.ts";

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
      <summary class="w-fit cursor-pointer py-1 font-bold text-bad">{say.stats.delete}</summary>
      <form
        class="mt-2"
        method="post"
        action="/stats/delete"
        onSubmit={onSubmit}
        data-deleting={state.value === "deleting" || undefined}
      >
        <p class="mb-3 text-sm">
          {say.stats.deleteAbout}
        </p>
        <input type="hidden" name="confirm" value="delete" />
        <button type="submit" class="btn-danger">
          {state.value === "deleting" ? say.stats.deleting : say.stats.deleteConfirm}
        </button>
        {state.value === "failed" && (
          <p class="notice mt-3" role="alert">
            {say.stats.deleteUnsure}
          </p>
        )}
      </form>
    </details>
  );
}
