import type { JSX } from "preact";
import type { Session } from "../../../browser/azool/session.ts";
import { botName, isBot, lineupName } from "../../../engine/azool/bots/names.ts";
import { BOT_RATINGS } from "../../../engine/azool/bots/standing.ts";
import { setupLink } from "../../../engine/azool/setup.ts";
import { NextBot } from "../../record/NextBot.tsx";
import type { Occupant } from "../../site/occupants.ts";
import { say } from "../../../words/say.ts";

interface Props {
  session: Session;
  players: readonly Occupant[];
}

/** After a game that several people played at this device, whose stats can hold only one of them. */
function ClaimQuestion({ session, players }: Props): JSX.Element {
  return (
    <div class="az-claim" role="group" aria-labelledby="az-claim" data-claim>
      <p id="az-claim" class="w-full font-bold">{say.azoolPlay.claim}</p>
      {session.people.map((seat) => (
        <button
          key={seat}
          type="button"
          class="btn"
          onClick={() => session.claimFor(seat)}
        >
          <bdi>{players[seat].name}</bdi>
        </button>
      ))}
      <button type="button" class="btn" onClick={() => session.claimFor("nobody")}>
        {say.azoolPlay.nobody}
      </button>
    </div>
  );
}

/** The ways on from a game that has ended at this device. */
export function Ending(props: Props): JSX.Element {
  const { session } = props, setup = { ...session.setup.value, seed: "" }, { seats } = setup;
  const rival = seats.length === 2 && typeof session.claim.value === "number" && seats.find(isBot);
  return (
    <>
      {session.claim.value === "open" && <ClaimQuestion {...props} />}
      <a class="btn-main" href={setupLink(setup)}>{say.azoolPlay.again}</a>
      {session.canRestart() && (
        <button type="button" class="btn" onClick={() => session.restart()}>{say.azoolPlay.sameBag}</button>
      )}
      <a class="btn" href={session.reviewPath()} data-review-link>{say.azoolPlay.review}</a>
      <p class="w-full text-center text-sm text-muted empty:sr-only" role="status">{session.receipt.value}</p>
      {rival && (
        <NextBot
          kind="azool"
          bots={BOT_RATINGS}
          played={lineupName(rival)}
          nameOf={botName}
          linkTo={(bot) => setupLink({ ...setup, seats: seats.with(seats.indexOf(rival), bot) })}
        />
      )}
    </>
  );
}
