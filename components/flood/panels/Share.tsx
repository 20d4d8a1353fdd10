import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { leaveFromPanel } from "../../../browser/site/back.ts";
import type { Session } from "../../../browser/flood/session.ts";
import { copy, type Handover, messageText, share } from "../../../browser/site/share.ts";
import { makeTathamId } from "../../../engine/flood/formats/tatham.ts";
import { challengeLink } from "../../../engine/flood/link.ts";
import { dare } from "../words.ts";
import { challengePath } from "../../../engine/groups/links.ts";

interface Offer {
  name: string;
  about: string;
  /** Missing where it is not on offer yet. */
  message?: ShareData;
}

function offersOf(session: Session): Offer[] {
  const { path, title, board } = session.link;
  const url = location.origin + path, moves = session.game.played.value, outcome = session.game.outcome.value;
  const won = outcome === "won", withHelp = session.result.assisted.value;
  const tatham = makeTathamId(board);
  return [
    { name: "Board", about: "A link to this board, from the start", message: { url } },
    {
      name: "Challenge",
      about: won
        ? `A dare to ${dare(path, moves.length, withHelp)}, with no moves shown`
        : "Win first, to set a count to beat",
      message: won
        ? {
          text: `${title}: can you ${dare(path, moves.length, withHelp)}?`,
          url: challengeLink(url, { beat: moves.length, withHelp }),
        }
        : undefined,
    },
    {
      name: "Replay",
      about: outcome ? "Your game, move by move" : "Finish first, to show your game",
      message: outcome ? { url: `${url}?replay=${moves}` } : undefined,
    },
    ...tatham
      ? [{
        name: "Tatham ID",
        about: `For Simon Tatham's Flood${board.start ? ", mirrored to start top left" : ""}`,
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
        <b>New scoreboard</b> <span>Challenge friends, and see how each did</span>
      </a>
      <p role="status" class="text-sm font-semibold">
        {handover === "copied" ? "Copied to the clipboard." : handover === "failed" && "Copy it from here:"}
      </p>
      {(handover === "copied" || handover === "failed") && (
        <textarea
          ref={field}
          class="field w-full text-sm"
          rows={3}
          readOnly
          aria-label="Text to share"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
