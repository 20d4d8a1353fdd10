/** `count(1, "move")` is "1 move", and `count(3, "move")` is "3 moves". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
