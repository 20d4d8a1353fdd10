import type { JSX } from "preact";
import type { ReviewRun } from "../../../browser/azool/review.ts";
import { costliest, costsOf } from "../../../engine/azool/review/agenda.ts";
import { type ChartLine, type ChartMove, ReviewChart } from "../../site/ReviewChart.tsx";
import { holderAt, type Occupant } from "../../site/occupants.ts";
import { subject } from "../words.ts";
import { leadText, SEAT_COLORS } from "./costs.ts";
import { say } from "../../../words/say.ts";
import { sayList, sayNumber } from "../../../words/intl.ts";

interface Props {
  run: ReviewRun;
  players: readonly Occupant[];
  /** With two players, the seat whose lead is drawn. */
  home: number;
  /** Each seat's final lead, if the game is over. */
  ending?: readonly number[];
  step: number;
  onStep(step: number): void;
}

/** Who is ahead, over a strip of what each move cost. The lines grow as the review comes in. */
export function LeadChart({ run, players, home, ending, step, onStep }: Props): JSX.Element {
  const analyses = run.findings.value.analyses,
    all = [...analyses.map((analysis) => analysis?.leads), ending];
  const known = all.slice(0, [...all, undefined].indexOf(undefined)) as (readonly number[])[];
  const holders = players.map((player) => holderAt(player, Math.min(step, run.turns.length - 2)));
  const lineOf = (seat: number): ChartLine => ({
    values: known.length > 0 ? known.map((leads) => leads[seat]) : [0],
    color: SEAT_COLORS[seat],
    name: holders[seat].name,
  });
  const duel = players.length === 2, { you, name } = holders[home];
  const lines = duel
    ? [{ ...lineOf(home), name: say.azoolReview.leadOf({ you: !!you, name }) }]
    : players.map((_, seat) => lineOf(seat));

  const marked = costliest(costsOf(run.findings.value, run.own)).map(({ step }) => step);
  const moves = run.turns.filter(({ played }) => played).map(({ state: { turn } }, i): ChartMove => ({
    fill: analyses[i] ? SEAT_COLORS[turn] : "var(--well)",
    cost: analyses[i]?.loss ?? 0,
    marker: marked.includes(i) && (
      <g>
        <circle r=".48" fill={SEAT_COLORS[turn]} />
        <path d="M0-.24V.04M0 .24v.01" stroke="var(--card)" stroke-width=".16" stroke-linecap="round" />
      </g>
    ),
  }));
  const now = all[step]?.map((lead, seat) =>
    say.azoolReview.lead({ ...subject(holders[seat]), lead: leadText(lead) })
  );
  return (
    <ReviewChart
      label={now
        ? say.azoolReview.chartAt({ leads: sayList(now, { style: "narrow" }) })
        : say.azoolReview.chart}
      lines={lines}
      moves={moves}
      step={step}
      onStep={onStep}
    />
  );
}

/** The chart's heading, with how far the review has come and a way to stop it. */
export function Progress({ run }: { run: ReviewRun }): JSX.Element {
  const status = run.status.value, studied = run.findings.value.analyses.filter(Boolean).length;
  const done = Math.floor(100 * studied / run.turns.length) / 100;
  return (
    <div class="flex min-h-[2.25rem] flex-wrap items-center gap-x-2">
      <h2 class="heading me-auto">{say.azoolReview.heading}</h2>
      {status !== "done" && <p class="text-xs text-muted">{sayNumber(done, { style: "percent" })}</p>}
      {status !== "done" && (
        <button
          type="button"
          class="btn !min-h-[2rem] !px-2 text-sm"
          onClick={() => status === "working" ? run.stop() : run.start()}
        >
          {say.azoolReview.actions[status]}
        </button>
      )}
      <p class={status === "failed" ? "notice mt-2 w-full text-sm" : "sr-only"} role="status">
        {say.azoolReview.statuses[status]}
      </p>
    </div>
  );
}
