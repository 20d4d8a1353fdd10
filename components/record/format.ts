import { sayNumber } from "../../words/intl.ts";

export function formatNumber(value: number): string {
  return sayNumber(value, { maximumFractionDigits: 1 });
}
