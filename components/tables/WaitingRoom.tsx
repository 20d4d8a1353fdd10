import type { JSX } from "preact";
import { GAME_NAMES, tablePath } from "../../engine/tables/turn.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { awayMs, describeWait } from "../../engine/tables/limits.ts";
import { isInvitation } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { QrCode } from "../site/QrCode.tsx";
import { Invitation } from "../site/Invitation.tsx";
import type { TableGame } from "./game.ts";
import { NameField } from "../site/NameField.tsx";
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
  if (view.seat !== null) return "Your table is open";
  return hasEmpty ? `Join a game of ${GAME_NAMES[view.kind]}` : "This table is full";
}

function waitingFor({ seats, seat, opener, declined }: TableView): string {
  if (declined && seat === opener && seats[declined.seat].kind === "empty") {
    return `${declined.name} said no this time. Send the link to someone else, or add a bot.`;
  }
  const empty = seats.filter(({ kind }) => kind === "empty").length;
  if (empty === 0 || (seat !== null && seats[seat].invited)) return "It starts when everyone has said yes.";
  return empty === 1
    ? "It starts when 1 more player sits down."
    : `It starts when ${empty} more players sit down.`;
}

/** A table before its start: its players send the link, a visitor sits down, and someone who is invited answers. */
export function WaitingRoom({ game, client, url, name, nameError, notice }: Props): JSX.Element {
  const view = client.view.value, { kind, seat, seats } = view;
  const gameName = GAME_NAMES[kind], path = tablePath(view);
  const hasEmpty = seats.some(({ kind }) => kind === "empty");
  const sitting = seat !== null && !isInvitation(view);
  const seatList = (
    <ol class="card flex flex-col gap-2" aria-label="Seats">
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
          <button type="submit" class="btn-main">Take a seat</button>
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
          text={`Play ${gameName} with me:`}
          note="Anyone who has it can join or watch."
        />
      )}
      {seat === null && <SeatElsewhere table={view} />}
      {seatList}
      {sitting && hasEmpty && (
        <div class="card flex flex-col items-center gap-3" data-table-qr>
          <h2 class="font-bold">Or let a friend scan this</h2>
          <QrCode text={url} label="The table’s link, as a QR code" />
        </div>
      )}
      {sitting && (
        <div class="card flex flex-col gap-3">
          <AlertMe />
          <MoveSeat table={view} />
          <button type="button" class="btn py-1" onClick={() => confirmLeaving(client)}>
            Leave the table
          </button>
        </div>
      )}
      <p class="text-sm text-muted">
        If a turn takes over {describeWait(awayMs(view))}, the others can let a bot stand in. New to{" "}
        {gameName}? <a class="link" href={`/${kind}/rules?game=${path}`}>Read the rules</a>.
      </p>
    </div>
  );
}
