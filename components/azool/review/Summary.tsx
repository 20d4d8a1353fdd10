import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { saveTranscript } from "../../../browser/azool/transcript-file.ts";
import { share } from "../../../browser/site/share.ts";
import { loadGame } from "../../../engine/azool/game.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { resultOf } from "../../../engine/azool/scoring.ts";
import type { Transcript } from "../../../engine/azool/transcript.ts";
import { Icon, LINK, SAVE } from "../../site/Icon.tsx";
import type { Occupant } from "../../site/occupants.ts";
import { Costliest } from "./Costliest.tsx";
import { LeadChart, Progress } from "./LeadChart.tsx";
import { say } from "../../../words/say.ts";

interface Props {
  transcript: Transcript;
  run: ReviewRun;
  players: readonly Occupant[];
  home: number;
  step: number;
  onStep(step: number): void;
  /** One of the costliest moves is chosen. */
  onSlip(step: number): void;
}

/** Each seat's lead over its best rival, if the game is over. */
function finalLeads(transcript: Transcript): number[] | undefined {
  const { final } = resultOf(loadGame(transcript).state);
  return final?.map((score, seat) => score - Math.max(...final.toSpliced(seat, 1)));
}

/** The whole game: the costliest moves, who was ahead, and ways to keep it. */
export function Summary({ transcript, onStep, onSlip, ...view }: Props): JSX.Element {
  const ending = useMemo(() => finalLeads(transcript), [transcript]);
  const [shared, setShared] = useState<{ step: number; note: string }>();
  const { run, home, step } = view;

  async function shareLink(): Promise<void> {
    const url = location.origin + reviewLink({ transcript, side: home, move: step });
    const handover = await share({ url });
    if (handover === "copied") setShared({ step, note: say.azoolReview.linkCopied });
    if (handover === "failed") setShared({ step, note: url });
  }

  return (
    <section class="card" aria-label={say.azoolReview.wholeGame}>
      <Progress run={run} />
      <Costliest {...view} onStep={onSlip} />
      <LeadChart {...view} ending={ending} onStep={onStep} />
      <div class="flex flex-wrap gap-2">
        <button type="button" class="btn grow !px-2 text-sm" onClick={shareLink}>
          <Icon d={LINK} />
          {say.azoolReview.link}
        </button>
        <button type="button" class="btn grow !px-2 text-sm" onClick={() => saveTranscript(transcript)}>
          <Icon d={SAVE} />
          {say.azoolReview.save}
        </button>
      </div>
      <p class="select-all text-sm text-muted [overflow-wrap:anywhere] empty:sr-only" role="status">
        {shared?.step === step && shared.note}
      </p>
    </section>
  );
}
