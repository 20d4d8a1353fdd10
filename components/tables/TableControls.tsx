import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { share } from "../../browser/site/share.ts";
import { tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { say } from "../../words/say.ts";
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
        <Icon d={PERSON} />
        {say.tables.takeBack}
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
        <Icon d={BOT} />
        {say.tables.callStandIn}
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
    const result = await share({ text: say.tables.watchUs({ game: say.names.games[kind] }), url });
    if (result === "copied") client.announce(say.tables.linkCopied);
    if (result === "failed") client.announce(say.tables.sendAddress);
  }

  return (
    <>
      <Call {...props} />
      {!seated && <b class="w-full text-center text-sm text-muted">{say.tables.watching}</b>}
      {!seated && playing && <SeatElsewhere table={view} />}
      {seated && <Control icon={SPEECH} label={say.tables.react} onClick={() => setDialog("react")} />}
      <a class="btn board-control" href={`/${kind}/rules?game=${tablePath(view)}`}>
        <Icon d={HELP} />
        {say.tables.rules}
      </a>
      <Control icon={SHARE} label={say.tables.share} onClick={invite} />
      <Control icon={OPTIONS} label={say.tables.more} onClick={() => setDialog("more")} />
      {seated && playing && !view.seats[seat].invited && (
        <Control
          icon={CLOSE}
          label={say.tables.leave}
          onClick={() => confirmLeaving(client)}
        />
      )}
      {offersAlerts && (
        <div class="card mt-1 w-full py-2 text-start">
          <AlertMe />
        </div>
      )}

      {dialog === "react" && seated && <ReactionsDialog client={client} onClose={close} />}
      {dialog === "more" && (
        <Dialog title={say.tables.atTable} onClose={close}>
          <div class="flex flex-col gap-2">
            {seated && !offersAlerts && <AlertMe />}
            <ShowReactions client={client} />
            {seated && playing && <MoveSeat table={view} />}
            {onSave && (
              <button type="button" class="btn" onClick={onSave}>
                <Icon d={SAVE} />
                {say.tables.save}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
