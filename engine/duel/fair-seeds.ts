/** Written by `deno task duel:stock`. The seeds are whole numbers, and each is given by its gap from the last. */
// deno-fmt-ignore
export const GAPS: readonly number[] = [
  17,8,17,5,23,45,7,3,7,3,14,33,11,11,7,4,13,26,10,11,
];
