import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CLOSE, Icon } from "../../components/Icon.tsx";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card that the player opened. It takes the focus, closes on Escape, and gives the focus back. */
export function Panel({ title, onClose, children }: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    card.current!.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={card}
      class="panel card pt-2"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div class="flex items-center justify-between">
        <h2 class="heading">{title}</h2>
        <button type="button" class="-mr-3 rounded-xl p-3" aria-label="Close" onClick={onClose}>
          <Icon d={CLOSE} />
        </button>
      </div>
      {children}
    </section>
  );
}
