import type { JSX } from "preact";

// Separate constants, so that a page's script carries only the icons that it uses.
export const UNDO = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3";
export const REDO = "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3";
export const RESTART = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";
export const HINT = "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z";
export const NEW = "M4 4h16v16H4zm8 4v8m-4-4h8";
export const SHARE = "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8";
export const LINK = "M10 7H8a5 5 0 0 0 0 10h2m4-10h2a5 5 0 0 1 0 10h-2m-5-5h6";
export const MORE = "M4 11.5h1v1H4zm7.5 0h1v1h-1zm7.5 0h1v1h-1z";
export const GRID = "M4 4h16v16H4zm8 0v16m-8-8h16";
export const HELP = "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5m0 5h0";
export const PLAY = "M7 4v16l13-8z";
export const PAUSE = "M8 5v14m8-14v14";
export const BACK = "m15 5-7 7 7 7";
export const FORWARD = "m9 5 7 7-7 7";
export const CLOSE = "m6 6 12 12m0-12L6 18";
export const OPTIONS = "M4 7h16M4 17h16M9 4v6m6 4v6";
export const BOT = "M5 8h14v11H5zm7 0V4m-3 8v2m6-2v2M2 12v3m20-3v3";
export const PERSON = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0";
export const SAVE = "M12 3v12m-4-4 4 4 4-4M5 15v5h14v-5";

/** A line drawing on a 24-unit square. The text beside it carries the meaning. Undo points against the text. */
export function Icon({ d }: { d: string }): JSX.Element {
  return (
    <svg
      class={d === UNDO || d === REDO ? "icon rtl:mirrored" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={d} />
    </svg>
  );
}
