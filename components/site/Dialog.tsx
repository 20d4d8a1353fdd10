import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { guardDoubleTaps, isEcho } from "../../browser/double-tap.ts";
import { CLOSE, Icon } from "./Icon.tsx";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card over the page. Escape, its button and a tap beside it close it, and the game hears none of its keys. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current!.close();
  useLayoutEffect(() => {
    guardDoubleTaps();
    dialog.current!.showModal();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onClose={onClose}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && !isEcho(false) && close()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="px-4 pb-4 pt-2">
        <div class="flex items-center justify-between">
          <h2 class="heading text-xl">{title}</h2>
          <button type="button" class="-mr-2 rounded-xl p-3" aria-label="Close" onClick={close}>
            <Icon d={CLOSE} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
