import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { ColorSymbol } from "../../site/ColorSymbol.tsx";
import { Swatch } from "../../site/Swatch.tsx";

type Props = Omit<JSX.IntrinsicElements["button"], "color"> & {
  color: number;
  /** Whether a hand taps it, for a hint or a lesson. */
  pointed?: boolean;
  /** It is set to the color while the button is under the mouse or has the keyboard's focus. */
  preview?: Signal<number | undefined>;
};

export function ColorButton({ color, pointed, preview, children, ...button }: Props): JSX.Element {
  const show = (shown?: boolean): unknown => preview && (preview.value = shown ? color : undefined);
  return (
    <button
      type="button"
      class="swatched"
      data-pointed={pointed || undefined}
      onPointerMove={(event) => show(event.pointerType !== "touch")}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && show(true)}
      onPointerLeave={() => show()}
      onBlur={() => show()}
      {...button}
    >
      <Swatch color={color} />
      <ColorSymbol color={color} />
      {children}
      {pointed && (
        <svg class="pointer" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 13V3.5a2 2 0 0 1 4 0V9l6 1.2a3 3 0 0 1 2.4 3.3L19 22H9l-5.5-7.5a1.8 1.8 0 0 1 2.8-2.2L8 14z" />
        </svg>
      )}
    </button>
  );
}
