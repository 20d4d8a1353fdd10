import type { JSX } from "preact";
import { type Comparison, PARTS } from "../../../engine/azool/review/comparison.ts";
import { leadText } from "./costs.ts";
import { reasonText } from "./reason.ts";
import { say } from "../../../words/say.ts";

interface Props {
  comparison: Comparison;
  /** By seat. */
  names: readonly string[];
}

/** Why the better of two moves is better. */
export function Why({ comparison, names }: Props): JSX.Element {
  return <span data-reason>{reasonText(comparison, names)}</span>;
}

/** Where the better move's points come from. */
export function PartsTable({ comparison: { parts, reason } }: Pick<Props, "comparison">): JSX.Element {
  return (
    <dl class="az-parts" data-parts>
      {PARTS.map((part) => (
        <div key={part} data-largest={part === reason.part || undefined}>
          <dt>{say.azoolReview.parts[part]}</dt>
          <dd dir="ltr">{leadText(parts[part], part !== "later")}</dd>
        </div>
      ))}
    </dl>
  );
}
