import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { share } from "../../browser/site/share.ts";
import { GAME_NAMES, tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { Control } from "../site/Control.tsx";
import { Dialog } from "../site/Dialog.tsx";
import { BOT, CLOSE, HELP, Icon, OPTIONS, PERSON, SAVE, SHARE } from "../site/Icon.tsx";
import { ReactionsDialog, ShowReactions } from "./company.tsx";
import { InvitationAnswer } from "./InvitationAnswer.tsx";
import { AlertMe, confirmLeaving, MoveSeat, SeatElsewhere } from "./own-seat.tsx";

const SPEECH = "M4 5h16v11h-9l-4 4v-4H4z";

interface Props {
  client: TableClient;
  url: string;
  onSave?: () => void;
  /** A bot may stand in for the person to play. */
  replaceable: boolean;
}

/** On a phone its place is below the screen's edge, so it scrolls into view. */
function CallRow({ children }: { children: ComponentChildren }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current!.scrollIntoView({ block: "nearest" });
  }, []);
  return <div ref={row} class="flex w-full flex-wrap justify-center gap-2 pb-1">{children}</div>;
}

/** What the table asks of the player just now, if anything. */
function Call({ client, replaceable }: Props): JSX.Element | null {
  const { seat, seats, turn, status } = client.view.value;
  if (seat === null || status !== "playing") return null;
  let buttons: JSX.Element;
  if (seats[seat].invited) buttons = <InvitationAnswer client={client} />;
  else if (seats[seat].standIn) {
    buttons = (
      <button type="button" class="btn-main" onClick={() => client.act("take-back")} data-take-back>
        <Icon d={PERSON} />Take your seat back
      </button>
    );
  } else if (replaceable && turn !== seat) {
    buttons = (
      <button
        type="button"
        class="btn-main"
        onClick={() => client.act("stand-in", { seat: turn })}
        data-stand-in
      >
        <Icon d={BOT} />Let a bot stand in
      </button>
    );
  } else return null;
  return <CallRow>{buttons}</CallRow>;
}

/** The row under the board at an online table, and the dialogs that it opens. */
export function TableControls(props: Props): JSX.Element {
  const { client, url, onSave } = props;
  const view = client.view.value, { kind, seat, status } = view;
  const [dialog, setDialog] = useState<"react" | "more">();
  const close = (): void => setDialog(undefined);
  const seated = seat !== null, playing = status === "playing";
  // Nobody waits three days for a move with the page open.
  const offersAlerts = seated && playing && view.relaxed;

  async function invite(): Promise<void> {
    const result = await share({ text: `Watch our game of ${GAME_NAMES[kind]}:`, url });
    if (result === "copied") client.say("Link copied. Anyone who has it can watch.");
    if (result === "failed") client.say("To invite a spectator, send this page’s address.");
  }

  return (
    <>
      <Call {...props} />
      {!seated && <b class="w-full text-center text-sm text-muted">You are watching</b>}
      {!seated && playing && <SeatElsewhere table={view} />}
      {seated && <Control icon={SPEECH} label="React" onClick={() => setDialog("react")} />}
      <a class="btn board-control" href={`/${kind}/rules?game=${tablePath(view)}`}>
        <Icon d={HELP} />Rules
      </a>
      <Control icon={SHARE} label="Share" onClick={invite} />
      {onSave && <Control icon={SAVE} label="Save" onClick={onSave} />}
      <Control icon={OPTIONS} label="More" onClick={() => setDialog("more")} />
      {seated && playing && !view.seats[seat].invited && (
        <Control
          icon={CLOSE}
          label="Leave"
          onClick={() => confirmLeaving(client)}
        />
      )}
      {offersAlerts && (
        <div class="card mt-1 w-full py-2 text-left">
          <AlertMe />
        </div>
      )}

      {dialog === "react" && seated && <ReactionsDialog client={client} onClose={close} />}
      {dialog === "more" && (
        <Dialog title="At this table" onClose={close}>
          <div class="flex flex-col gap-2">
            {seated && !offersAlerts && <AlertMe />}
            <ShowReactions client={client} />
            {seated && playing && <MoveSeat table={view} />}
          </div>
        </Dialog>
      )}
    </>
  );
}
