import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { outbox } from "../../browser/record/outbox.ts";
import { startBackground } from "../../browser/site/background.ts";
import { gamesInProgress } from "../../browser/site/in-progress.ts";
import { lastKnownToday, news } from "../../browser/today/news.ts";
import { addDays } from "../../engine/flood/daily.ts";
import { dayName } from "../../words/dates.ts";
import { GRADES } from "../../engine/flood/puzzles.ts";
import { stakeOf } from "../../engine/player/stake.ts";
import { dayGrade, dayOfBoard } from "../../engine/today/puzzle.ts";
import type { DayBoard, Today } from "../../engine/today/today.ts";
import { say } from "../../words/say.ts";
import { KeepOffer } from "../player/KeepOffer.tsx";
import { DayCard } from "./DayCard.tsx";
import { LineList } from "./LineList.tsx";
import { continueLines, groupLines, suggestionLines, waitingLines } from "./lines.tsx";
import { Streak } from "./Streak.tsx";
import { type DayProps, useDay } from "./use-day.ts";
import { useNews } from "./use-news.ts";

export interface TodayViewProps extends DayProps {
  /** Missing where the server could not read it, and in the offline shell. */
  drawn?: Today;
}

const unplayed = (path: string): DayBoard => ({ path, moves: null, assisted: false });

/** The puzzle of `date`, which the device finds for itself when the news is of another day. */
function usePuzzle(date: string, heard: DayBoard | undefined): DayBoard | undefined {
  const [found, setFound] = useState<string>();
  useEffect(() => {
    if (heard) return;
    // Without the script there is no card, until the news comes.
    import("../../engine/today/find-puzzle.ts").then(
      ({ findDayPuzzle }) => setFound(findDayPuzzle(date)),
      () => {},
    );
  }, [date, !heard]);
  return heard ?? (found && dayOfBoard(found) === date ? unplayed(found) : undefined);
}

/** Results that reach the server while the page is open change the news. Returns whether the page is interactive. */
function useDeliveries(): boolean {
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    setReady(true);
    let before = 0;
    const stop = outbox().waiting.subscribe(({ length }) => {
      if (length < before) news().refresh();
      before = length;
    });
    startBackground();
    return stop;
  }, []);
  return ready;
}

/** The player's home. What it knows of another date is never shown as today's. */
export function TodayView({ drawn, ...server }: TodayViewProps): JSX.Element {
  const { date } = useDay(server), ready = useDeliveries();
  const heard = useNews(drawn?.now ?? 0);
  const known = heard ?? drawn ?? (ready ? lastKnownToday() : undefined);
  const current = known?.date === date ? known : undefined;
  const daily = current?.daily ?? unplayed(`/daily/${date}`), puzzle = usePuzzle(date, current?.puzzle);
  // A streak that reached yesterday still stands. Of an older one, nothing can be said.
  const streak = current ?? (known?.streakDays.includes(addDays(date, -1)) ? known : undefined);
  const { tables = [], groups = [], removedFrom = [] } = known ?? {};
  const games = ready
    ? gamesInProgress().filter(({ path }) => path !== daily.path && path !== puzzle?.path)
    : [];
  const continued = continueLines(games, tables);
  const stake = stakeOf({ streak: streak?.streak, groups: groups.length, tables: tables.length });

  return (
    <div class="today" data-date={date} data-ready={ready || undefined}>
      <header>
        <h1 class="title">{say.today.title}</h1>
        <p>{dayName(date)}</p>
      </header>
      {news().stale.value && (
        <p class="text-sm text-muted" role="status" data-stale>
          {say.today.stale}
        </p>
      )}
      <LineList name="waiting" heading={say.today.waiting} lines={waitingLines(tables)} />
      <div class="today-boards">
        <DayCard
          kind="daily"
          title={say.today.board}
          invitation={say.today.boardAim}
          board={daily}
          ready={ready}
        />
        {puzzle && (
          <DayCard
            kind="puzzle"
            title={say.today.puzzle}
            invitation={say.today.grade({ grade: dayGrade(date), grades: GRADES.length })}
            board={puzzle}
            ready={ready}
          />
        )}
        {streak && <Streak date={date} daily={daily} streak={streak.streak} streakDays={streak.streakDays} />}
      </div>
      {stake && <KeepOffer stake={stake} />}
      <LineList
        name="groups"
        heading={say.today.fromGroups}
        lines={groupLines({ tables, groups, removedFrom })}
      />
      <LineList name="continue" heading={say.today.keepGoing} lines={continued} />
      <LineList
        name="more"
        heading={say.today.more}
        lines={suggestionLines(date, [...waitingLines(tables), ...continued], groups.length > 0)}
      />
    </div>
  );
}
