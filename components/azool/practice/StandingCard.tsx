import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { share } from "../../../browser/site/share.ts";
import { positionLink } from "../../../engine/azool/practice/link.ts";
import { GRADES, type Standing, STEPS_PER_GRADE } from "../../../engine/azool/practice/progress.ts";
import { count } from "../../../engine/words.ts";
import { Icon, LINK } from "../../site/Icon.tsx";

function goalText({ grade, steps }: Standing): string {
  const left = STEPS_PER_GRADE - steps;
  if (grade === GRADES) return "This is the top grade. A miss at it takes you a step back.";
  return `Solve ${left} more of grade ${grade} at the first try to move up. A miss is a step back.`;
}

/** A mark for each step toward the next grade. */
export function Steps({ standing: { grade, steps } }: { standing: Standing }): JSX.Element {
  return (
    <span
      class="az-steps"
      role="img"
      aria-label={`Your grade is ${grade}, at step ${steps} of ${STEPS_PER_GRADE}`}
    >
      {Array.from(
        { length: STEPS_PER_GRADE },
        (_, step) => <i key={step} data-done={step < steps || undefined} />,
      )}
    </span>
  );
}

/** Where the player stands, and the position's link. */
export function StandingCard({ standing, position }: { standing?: Standing; position: string }): JSX.Element {
  const [note, setNote] = useState("");

  async function shareLink(): Promise<void> {
    const url = location.origin + positionLink(position), handover = await share({ url });
    setNote({ shared: "", copied: "Link copied.", failed: url }[handover]);
  }

  return (
    <section class="card az-standing" aria-label="Your practice" data-grade={standing?.grade}>
      {standing
        ? (
          <div>
            <h2 class="heading">Your grade: {standing.grade} of {GRADES}</h2>
            <p>{goalText(standing)}</p>
            <p data-mistakes={standing.mistakes}>
              {standing.mistakes > 0
                ? `You have ${count(standing.mistakes, "mistake")} from your own games to solve.`
                : "Review a game of yours, and your mistakes come back here."}
            </p>
          </div>
        )
        : <p>We can't read your grade just now.</p>}
      <button type="button" class="btn text-sm" data-share onClick={shareLink}>
        <Icon d={LINK} />Link to this position
      </button>
      <p class="w-full select-all [overflow-wrap:anywhere] empty:sr-only" role="status">{note}</p>
    </section>
  );
}
