import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { overlays } from "../../browser/site/back.ts";
import { guardDoubleTaps, isEcho } from "../../browser/site/double-tap.ts";
import { TitleRow } from "./TitleRow.tsx";

interface Props {
  title: string;
  onClose(): void;
  /** Set by an opener that has made Back close it already. */
  inHistory?: boolean;
  children: ComponentChildren;
}

/** A card over the page. Escape, Back, its button and a tap beside it close it. The game hears none of its keys. */
export function Dialog({ title, onClose, inHistory, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // It does not wait for the `close` event, so that its entry has left the history before anything else navigates.
  const close = (): void => {
    if (!dialog.current) return;
    dialog.current.close();
    onClose();
  };
  useLayoutEffect(() => {
    guardDoubleTaps();
    dialog.current!.showModal();
    if (!inHistory) return overlays().closeOnBack(() => dialog.current?.close());
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onCancel={close}
      onClose={close}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && !isEcho(false) && close()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="px-4 pb-4 pt-2">
        <TitleRow title={title} onClose={close} />
        {children}
      </div>
    </dialog>
  );
}
