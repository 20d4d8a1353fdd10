import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TitleRow } from "../../site/TitleRow.tsx";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card that the player opened. It takes the focus, closes on Escape, and gives the focus back. */
export function Panel({ title, onClose, children }: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);
  // Before the next frame, while an opener that the panel hides still has the focus.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null, section = card.current!;
    const onKeyDown = (event: KeyboardEvent): unknown => event.key === "Escape" && onClose();
    section.focus({ preventScroll: true });
    section.scrollIntoView({ block: "nearest" });
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      if (section.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section ref={card} class="panel card pt-2" aria-label={title} tabIndex={-1}>
      <TitleRow title={title} onClose={onClose} />
      {children}
    </section>
  );
}
