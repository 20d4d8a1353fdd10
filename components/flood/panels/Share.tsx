import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { leaveFromPanel } from "../../../browser/site/back.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { copy, type Handover, messageText, share } from "../../../browser/site/share.ts";
import { makeTathamId } from "../../../engine/flood/formats/tatham.ts";
import { challengeLink } from "../../../engine/flood/link.ts";

import { challengePath } from "../../../engine/groups/links.ts";
import { say } from "../../../words/say.ts";
import { boardName } from "../../../words/board-name.ts";

interface Offer {
  name: string;
  about: string;
  /** Missing where it is not on offer yet. */
  message?: ShareData;
}

function offersOf(session: Session): Offer[] {
  const { kind, path, board } = session.link;
  const url = location.origin + path, moves = session.game.played.value, outcome = session.game.outcome.value;
  const won = outcome === "won", withHelp = session.result.assisted.value;
  const dare = { puzzle: kind === "puzzle", moves: moves.length, withHelp };
  const tatham = makeTathamId(board);
  return [
    { name: say.floodPanels.board, about: say.floodPanels.aboutBoard, message: { url } },
    {
      name: say.floodPanels.challenge,
      about: won ? say.floodPanels.aboutChallenge(dare) : say.floodPanels.winFirst,
      message: won
        ? {
          text: say.flood.dare({ board: boardName(path), ...dare }),
          url: challengeLink(url, { beat: moves.length, withHelp }),
        }
        : undefined,
    },
    {
      name: say.floodPanels.replay,
      about: outcome ? say.floodPanels.aboutReplay : say.floodPanels.finishFirst,
      message: outcome ? { url: `${url}?replay=${moves}` } : undefined,
    },
    ...tatham
      ? [{
        name: say.floodPanels.tatham,
        about: board.start ? say.floodPanels.aboutTathamMirrored : say.floodPanels.aboutTatham,
        message: { text: tatham },
      }]
      : [],
  ];
}

/** The ways to pass a board or a game on. */
export function Share({ session }: { session: Session }): JSX.Element {
  const last = useSignal<{ text: string; handover: Handover } | undefined>(undefined);
  const hand = async (message: ShareData): Promise<void> => {
    const text = messageText(message);
    // An ID is for pasting into another program, not for sending to a person.
    last.value = { text, handover: await (message.url ? share(message) : copy(text)) };
  };
  const { text, handover } = last.value ?? {};
  // On a phone, the answer to a tap can be below the end of the screen.
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => void field.current?.scrollIntoView({ block: "nearest" }), [last.value]);
  return (
    <div class="flex flex-col gap-2">
      {offersOf(session).map(({ name, about, message }) => (
        <button
          key={name}
          type="button"
          class="offer"
          disabled={!message}
          onClick={() => hand(message!)}
        >
          <b>{name}</b> <span>{about}</span>
        </button>
      ))}
      <a class="offer" href={challengePath(session.link.path)} onClick={leaveFromPanel}>
        <b>{say.floodPanels.scoreboard}</b> <span>{say.floodPanels.aboutScoreboard}</span>
      </a>
      <p role="status" class="text-sm font-semibold">
        {handover === "copied"
          ? say.floodPanels.copied
          : handover === "failed" && say.floodPanels.copyFromHere}
      </p>
      {(handover === "copied" || handover === "failed") && (
        <textarea
          ref={field}
          class="field w-full text-sm"
          rows={3}
          dir="auto"
          readOnly
          aria-label={say.floodPanels.textToShare}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
