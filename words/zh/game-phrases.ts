/** A game's name after a Chinese word. Only a Latin name takes a space. */
export const GAME = "{game, select, Azool { Azool} other {{game}}}";
