/** Games of Duel for tests. */

/** A fair board's seed. */
export const SEED = "17";
/** A game on that board, which seat 0 wins by 35 cells to 21. */
export const WON = "32530435245231234132501503";

/** Four moves that capture nothing, which end the game on `SEED`'s board in a draw. */
export const DRAWN = "0120";
