import { sayNumber } from "../../words/intl.ts";

export function formatNumber(value: number): string {
  return sayNumber(value, { maximumFractionDigits: 1 });
}

/** "1 game", "2 games". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
