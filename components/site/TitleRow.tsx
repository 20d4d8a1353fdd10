import type { JSX } from "preact";
import { CLOSE, Icon } from "./Icon.tsx";
import { say } from "../../words/say.ts";

/** The top of a dialog or a panel: its title, and the button that closes it. */
export function TitleRow({ title, onClose }: { title: string; onClose(): void }): JSX.Element {
  return (
    <div class="flex items-center justify-between">
      <h2 class="heading">{title}</h2>
      <button type="button" class="-me-3 rounded-xl p-3" aria-label={say.site.close} onClick={onClose}>
        <Icon d={CLOSE} />
      </button>
    </div>
  );
}
