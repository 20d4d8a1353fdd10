/** Prints a figure beside its goal. */
export function report(name: string, figure: string, goal = ""): void {
  console.log(`${name.padEnd(58)}${figure.padEnd(22)}${goal}`.trimEnd());
}

/** The value that `share` of `values` do not exceed: 0.5 for the median. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
