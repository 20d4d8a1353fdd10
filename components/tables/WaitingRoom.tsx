import type { JSX } from "preact";
import { tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { awayMs, inUnits } from "../../engine/tables/limits.ts";
import { isInvitation } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { sayAmount } from "../../words/intl.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { QrCode } from "../site/QrCode.tsx";
import { Invitation } from "../site/Invitation.tsx";
import type { TableGame } from "./game.ts";
import { NameField } from "../site/NameField.tsx";
import { linkTo } from "../site/link-to.tsx";
import { AlertMe, confirmLeaving, MoveSeat, SeatElsewhere } from "./own-seat.tsx";
import { InvitationAnswer } from "./InvitationAnswer.tsx";
import { SeatRow } from "./SeatRow.tsx";
import { invitationText } from "./words.ts";

interface Props {
  game: TableGame;
  client: TableClient;
  url: string;
  /** What the name field starts with, and why that was refused. */
  name: string;
  nameError?: string;
  /** Word of the connection, or of something that failed. */
  notice?: string;
}

function heading(view: TableView, hasEmpty: boolean): string {
  if (isInvitation(view)) return invitationText(view);
  if (view.seat !== null) return say.lobby.isOpen;
  return hasEmpty ? say.lobby.joinGame({ game: say.names.games[view.kind] }) : say.lobby.isFull;
}

function waitingFor({ seats, seat, opener, declined }: TableView): string {
  if (declined && seat === opener && seats[declined.seat].kind === "empty") {
    return say.lobby.declined({ name: shownName(declined.name) });
  }
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  if (empty === 0 || (seat !== null && seats[seat].invited)) return say.lobby.startsOnYes;
  return say.lobby.startsOnSeats({ empty });
}

/** A table before its start: its players send the link, a visitor sits down, and someone who is invited answers. */
export function WaitingRoom({ game, client, url, name, nameError, notice }: Props): JSX.Element {
  const view = client.view.value, { kind, seat, seats } = view;
  const gameName = say.names.games[kind], path = tablePath(view);
  const hasEmpty = seats.some(({ kind }) => kind === "empty");
  const sitting = seat !== null && !isInvitation(view);
  const seatList = (
    <ol class="card flex flex-col gap-2" aria-label={say.lobby.seats}>
      {seats.map((_, index) => <SeatRow key={index} game={game} client={client} index={index} />)}
    </ol>
  );
  return (
    <div class="mx-auto flex max-w-md flex-col gap-4 px-1 pt-3" data-waiting>
      <div>
        <h1 class="title break-words">{heading(view, hasEmpty)}</h1>
        <p class={notice ? "font-bold text-bad" : "text-muted"} role="status">
          {notice ?? waitingFor(view)}
        </p>
      </div>
      {seat === null && hasEmpty && (
        <form class="card flex flex-col gap-3" method="post" action={path}>
          <NameField value={name} error={nameError} />
          <button type="submit" class="btn-main">{say.lobby.takeSeat}</button>
        </form>
      )}
      {isInvitation(view) && (
        <div class="flex flex-wrap gap-3">
          <InvitationAnswer client={client} />
        </div>
      )}
      {sitting && hasEmpty && (
        <Invitation
          url={url}
          text={say.lobby.playWithMe({ game: gameName })}
          note={say.lobby.linkNote}
        />
      )}
      {seat === null && <SeatElsewhere table={view} />}
      {seatList}
      {sitting && hasEmpty && (
        <div class="card flex flex-col items-center gap-3" data-table-qr>
          <h2 class="font-bold">{say.lobby.scan}</h2>
          <QrCode text={url} label={say.lobby.qrCode} />
        </div>
      )}
      {sitting && (
        <div class="card flex flex-col gap-3">
          <AlertMe />
          <MoveSeat table={view} />
          <button type="button" class="btn py-1" onClick={() => confirmLeaving(client)}>
            {say.lobby.leave}
          </button>
        </div>
      )}
      <p class="text-sm text-muted">
        {say.lobby.footnote({
          wait: sayAmount(...inUnits(awayMs(view))),
          game: gameName,
          rules: linkTo(`/${kind}/rules?game=${path}`),
        })}
      </p>
    </div>
  );
}
