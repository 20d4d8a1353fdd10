/**
 * A shape for each color, in the order of `COLOR_NAMES`, so that nothing depends on telling colors apart.
 * Each is an SVG path relative to the center of a cell one unit wide: write it after an `M x y`.
 */
export const SYMBOLS = [
  "m-.22 0a.22.22 0 1 0 .44 0a.22.22 0 1 0-.44 0", // disc
  "m0-.27 .29.5h-.58z", // triangle
  "m-.08-.28h.16v.2h.2v.16h-.2v.2h-.16v-.2h-.2v-.16h.2z", // plus
  "m-.3-.09h.6v.18h-.6z", // bar
  "m0-.31 .22.31-.22.31-.22-.31z", // diamond
  "m-.25-.25h.5v.5h-.5zm.12.12v.26h.26v-.26z", // open square
  "m-.28-.22h.18l.1.22.1-.22h.18l-.2.46h-.16z", // vee
  "m-.22-.26h.15v.52h-.15zm.29 0h.15v.52h-.15z", // two posts
  "m-.25-.26h.5l-.5.52h.5z", // hourglass
  "m.16-.29 .13.13-.45.45-.13-.13z", // slash
] as const;
