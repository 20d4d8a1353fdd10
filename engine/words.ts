/** `count(1, "move")` is "1 move", and `count(3, "move")` is "3 moves". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A name within a sentence, isolated so that one written right to left cannot reorder the words around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
