import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadBoard, wasHelped } from "../../../browser/flood/saved.ts";
import type { Visit } from "../../../browser/flood/visit.ts";
import { deviceZone } from "../../../browser/site/zone.ts";
import { addDays, dateIn } from "../../../engine/flood/daily.ts";
import type { DailyGame, DailyStanding as Standing } from "../../../engine/flood/result.ts";
import { isInTime } from "../../../engine/flood/streak.ts";
import { DailyNote } from "./DailyNote.tsx";
import { DailyStanding } from "./DailyStanding.tsx";
import { useAnswer } from "../use-answer.ts";

const TICK_MS = 20_000;

/** The server's time, which is `ahead` of the device's. It draws again as time passes. */
function useClock(ahead: number): number {
  const [, setTick] = useState({});
  useEffect(() => {
    const tick = (): void => setTick({});
    setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
  }, []);
  return Date.now() + ahead;
}

/** The server's, since the day may have been played before a retry, on another device, or in a restored record. */
function useStanding({ session }: Visit): Standing | undefined {
  const [latest, setLatest] = useState<Standing>();
  const receipt = session.receipt.value;
  useEffect(() => {
    const stop = new AbortController();
    // A saved receipt has the counts of the moment that the game ended. Offline, those will do.
    if (receipt?.daily?.first) setLatest(receipt.daily);
    fetch(`/api${session.link.path}`, { signal: stop.signal }).then(async (response) => {
      if (response.ok) setLatest(await response.json());
    }).catch(() => {});
    return () => stop.abort();
  }, [receipt]);
  return latest;
}

function Solved(
  { visit, standing, first }: { visit: Visit; standing: Standing; first: DailyGame },
): JSX.Element {
  const { answer } = useAnswer(visit.solver, "solution");
  const best = { moves: answer?.moves.length ?? first.target, proven: !!answer?.optimal };
  return <DailyStanding standing={standing} first={first} best={best} />;
}

/** By morning, /daily leads past a game that was left at midnight. */
function Unfinished({ date }: { date: string }): JSX.Element | null {
  const path = `/daily/${date}`, { startedAt, report } = loadBoard(path) ?? {};
  if (!startedAt || report || wasHelped(path) || !isInTime(date, startedAt, deviceZone(), Date.now())) {
    return null;
  }
  return <a class="link mt-3 block" href={path}>Finish yesterday's game, and it counts toward your streak</a>;
}

function DailyCard({ visit, ahead }: { visit: Visit; ahead: number }): JSX.Element {
  const now = useClock(ahead), standing = useStanding(visit);
  const date = visit.session.link.path.slice(-10), zone = deviceZone();
  return (
    <DailyNote date={date} now={now} zone={zone}>
      {date === dateIn(zone, now) && <Unfinished date={addDays(date, -1)} />}
      {standing?.first && <Solved visit={visit} standing={standing} first={standing.first} />}
    </DailyNote>
  );
}

/** Takes over the note that the server drew. It is last on the page, so the standing's arrival moves nothing. */
export function startDailyCard(visit: Visit): void {
  const holder = document.querySelector<HTMLElement>("[data-drawn-at]")!;
  render(<DailyCard visit={visit} ahead={Number(holder.dataset.drawnAt) - Date.now()} />, holder);
}
