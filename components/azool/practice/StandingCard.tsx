import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { share } from "../../../browser/site/share.ts";
import { positionLink } from "../../../engine/azool/practice/link.ts";
import { GRADES, type Standing, STEPS_PER_GRADE } from "../../../engine/azool/practice/progress.ts";
import { Icon, LINK } from "../../site/Icon.tsx";
import { say } from "../../../words/say.ts";

function goalText({ grade, steps }: Standing): string {
  const left = STEPS_PER_GRADE - steps;
  if (grade === GRADES) return say.azoolPractice.topGrade;
  return say.azoolPractice.goal({ left, grade });
}

/** A mark for each step toward the next grade. */
export function Steps({ standing: { grade, steps } }: { standing: Standing }): JSX.Element {
  return (
    <span
      class="az-steps"
      role="img"
      aria-label={say.azoolPractice.steps({ grade, step: steps, steps: STEPS_PER_GRADE })}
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
    setNote({ shared: "", copied: say.azoolPractice.linkCopied, failed: url }[handover]);
  }

  return (
    <section class="card az-standing" aria-label={say.azoolPractice.standing} data-grade={standing?.grade}>
      {standing
        ? (
          <div>
            <h2 class="heading">{say.azoolPractice.grade({ grade: standing.grade, grades: GRADES })}</h2>
            <p>{goalText(standing)}</p>
            <p data-mistakes={standing.mistakes}>
              {standing.mistakes > 0
                ? say.azoolPractice.mistakes({ mistakes: standing.mistakes })
                : say.azoolPractice.noMistakes}
            </p>
          </div>
        )
        : <p>{say.azoolPractice.noStanding}</p>}
      <button type="button" class="btn text-sm" data-share onClick={shareLink}>
        <Icon d={LINK} />
        {say.azoolPractice.link}
      </button>
      <p class="w-full select-all [overflow-wrap:anywhere] empty:sr-only" role="status">{note}</p>
    </section>
  );
}
