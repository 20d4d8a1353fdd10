import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { saveRecord } from "../../browser/azool/record-file.ts";
import { share } from "../../browser/share.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { Control } from "../azool/Control.tsx";
import { BOT, PERSON, SAVE } from "../azool/icons.ts";
import { CLOSE, Icon, PLAY, RESTART, SHARE } from "../site/Icon.tsx";
import { MAX_ROUNDS } from "../../engine/azool/record.ts";
import { GameView } from "../azool/GameView.tsx";
import { Replay } from "../azool/Replay.tsx";

interface Props {
  client: TableClient;
  url: string;
  /** This page was the waiting room until now. */
  justStarted: boolean;
  /** Word of a lost connection. */
  warning?: string;
  /** Word of something that failed. */
  notice?: string;
}

const HANDOVER_NOTICES = {
  copied: "Link copied. Anyone who has it can watch.",
  failed: "To invite a spectator, send this page’s address.",
};
const NOTICE_MS = 4000;

/** Whether `time` has come. The component is drawn again when it does. */
function useHasCome(time: number | null): boolean {
  const [come, setCome] = useState<number>();
  useEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => setCome(time), time - Date.now());
    return () => clearTimeout(timer);
  }, [time]);
  return time !== null && (time === come || time <= Date.now());
}

/** A table whose game has started: the board view, and what only an online game has. */
export function TableGame({ client, url, justStarted, warning, notice }: Props): JSX.Element {
  const { seat, seats, turn, status, rematch } = client.view.value;
  const record = client.record.value;
  const [replaying, setReplaying] = useState(false);
  const [handover, setHandover] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setHandover(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [handover]);

  // What had the focus is gone when the game takes the waiting room's place, or the replay the game's.
  const heading = useRef<HTMLHeadingElement>(null);
  const swapped = useRef(justStarted);
  useEffect(() => {
    if (swapped.current) heading.current!.focus({ preventScroll: true });
    swapped.current = true;
  }, [replaying]);

  const playing = status === "playing";
  const away = playing && seat !== null && seats[seat].standIn;
  const timeIsUp = useHasCome(client.standInAt.value);
  const overdue = timeIsUp && seat !== null && seat !== turn;
  const movable = useMemo(() => seat === null || away ? [] : [seat], [seat, away]);
  const players = seats.map(({ name, kind, standIn }, index) => ({
    name,
    bot: kind === "bot" || standIn,
    you: index === seat,
    note: standIn ? "away" : index === seat ? "you" : undefined,
  }));

  const names = seats.map(({ name }) => name);

  function situation(): string | undefined {
    if (away) return "A bot is standing in for you.";
    if (overdue) return `${seats[turn].name} seems to be away. A bot can stand in until they are back.`;
    if (rematch) return "A rematch has started.";
    if (status === "stopped") return `Stopped without a result: a game has at most ${MAX_ROUNDS} rounds.`;
  }

  async function invite(): Promise<void> {
    const result = await share({ text: "Watch our game of Azool:", url });
    if (result === "copied" || result === "failed") setHandover(HANDOVER_NOTICES[result]);
  }

  function leave(): void {
    const alone = seats.filter(({ kind }) => kind === "human").length === 1;
    if (
      confirm(`Leave this game for good? ${alone ? "The table will close." : "A bot will take your seat."}`)
    ) client.leave();
  }

  const rematchButton = seat !== null
    ? (
      <button type="button" class="btn-main" onClick={() => client.rematch()} data-rematch>
        <Icon d={RESTART} />
        {rematch ? "Join the rematch" : "Rematch"}
      </button>
    )
    : rematch && <a class="btn-main" href={`/azool/tables/${rematch}`}>Watch the rematch</a>;

  const controls = (
    <>
      {seat === null && <p class="px-2 text-sm font-bold text-muted">You are watching</p>}
      {away
        ? (
          <button type="button" class="btn-main" onClick={() => client.act("take-back")} data-take-back>
            <Icon d={PERSON} />Take your seat back
          </button>
        )
        : overdue
        ? (
          <button
            type="button"
            class="btn-main"
            onClick={() => client.act("stand-in", { seat: turn })}
            data-stand-in
          >
            <Icon d={BOT} />Let a bot stand in
          </button>
        )
        : (
          <>
            <Control icon={SHARE} label="Share" onClick={invite} />
            <Control icon={SAVE} label="Save" onClick={() => saveRecord({ ...record, names })} />
          </>
        )}
      {playing && seat !== null && <Control icon={CLOSE} label="Leave" onClick={leave} />}
      {status === "stopped" && rematchButton}
    </>
  );

  return (
    <>
      <h1 ref={heading} class="sr-only" tabIndex={-1}>
        {seat === null ? "Watching a game of Azool" : "Azool online"}
      </h1>
      {replaying
        ? (
          <Replay
            record={{ ...record, names }}
            players={players}
            home={seat ?? undefined}
            onClose={() => setReplaying(false)}
          />
        )
        : (
          <GameView
            record={record}
            players={players}
            seats={movable}
            home={seat ?? undefined}
            onMove={(move) => client.move(move)}
            warning={warning}
            notice={notice ?? handover ?? situation()}
            controls={controls}
            ending={
              <>
                {rematchButton}
                <button type="button" class="btn" onClick={() => setReplaying(true)}>
                  <Icon d={PLAY} />Replay
                </button>
              </>
            }
          />
        )}
    </>
  );
}
