/** Prints a figure beside its goal. */
export function report(name: string, figure: string, goal = ""): void {
  console.log(`${name.padEnd(58)}${figure.padEnd(22)}${goal}`.trimEnd());
}

/** The value that `share` of `values` do not exceed: 0.5 for the median. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export async function residentMegabytes(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-o", "rss=", "-p", String(pid)] }).output();
  return Math.round(Number(new TextDecoder().decode(stdout)) * 1024 / 1e6);
}
