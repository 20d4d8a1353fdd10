import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  icon: string;
  label: string;
  onClick: () => void;
  /** It stays focusable, so that the keyboard keeps its place when the last undo is used. */
  disabled?: boolean;
}

/** A row of controls has room for labels of this many letters at full size. */
const ROOMY_LETTERS = 7;

/** A compact button for the row under the board. */
export function Control({ icon, label, onClick, disabled }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="btn board-control"
      data-long={label.length > ROOMY_LETTERS || undefined}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon d={icon} />
      {label}
    </button>
  );
}
