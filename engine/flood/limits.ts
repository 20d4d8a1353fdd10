/** The limits on a board and a game. They stand alone so that a page can have them without the checks. */
export const MIN_SIDE = 2;
export const MAX_SIDE = 40;
export const MIN_COLORS = 2;
export const MAX_COLORS = 10;
export const MAX_MOVES = 2000;
