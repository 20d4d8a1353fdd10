import type { JSX } from "preact";
import type { Session } from "../../../browser/azool/session.ts";
import { botName, isBot, LINEUP, type LineupBot, lineupName } from "../../../engine/azool/bots/names.ts";
import { reviewLink } from "../../../engine/azool/review/link.ts";
import { winners } from "../../../engine/azool/scoring.ts";
import { setupLink } from "../../../engine/azool/setup.ts";
import type { Occupant } from "../../site/occupants.ts";

interface Props {
  session: Session;
  players: readonly Occupant[];
}

/** After a game that several people played at this device, whose stats can hold only one of them. */
function ClaimQuestion({ session, players }: Props): JSX.Element {
  return (
    <div class="az-claim" role="group" aria-labelledby="az-claim" data-claim>
      <p id="az-claim" class="w-full font-bold">Add this game to your stats? Say who you were.</p>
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
      <button type="button" class="btn" onClick={() => session.claimFor("nobody")}>Nobody</button>
    </div>
  );
}

/** The lineup's next bot, for a player who has just beaten one in a game of two. */
function rungAbove({ session }: Props): LineupBot | undefined {
  const { seats } = session.setup.value, claim = session.claim.value, bot = seats.find(isBot);
  if (seats.length > 2 || !bot || typeof claim !== "number") return undefined;
  return winners(session.game.value.state).includes(claim)
    ? LINEUP[LINEUP.indexOf(lineupName(bot)) + 1]
    : undefined;
}

/** The ways on from a game that has ended at this device. */
export function Ending(props: Props): JSX.Element {
  const { session } = props, setup = session.setup.value, next = rungAbove(props);
  const seats = setup.seats.map((kind) => next && isBot(kind) ? next : kind);
  return (
    <>
      {session.claim.value === "open" && <ClaimQuestion {...props} />}
      {next && (
        <a class="btn-main" href={setupLink({ ...setup, seats, seed: "" })} data-next-bot={next}>
          Next: {botName(next)}
        </a>
      )}
      <a class={next ? "btn" : "btn-main"} href={setupLink({ ...setup, seed: "" })}>Play again</a>
      {session.canRestart() && (
        <button type="button" class="btn" onClick={() => session.restart()}>Same bag</button>
      )}
      <a
        class="btn"
        href={reviewLink({ transcript: session.game.value.record, you: session.you() })}
        data-review-link
      >
        Review
      </a>
      <p class="w-full text-center text-sm text-muted empty:sr-only" role="status">{session.receipt.value}</p>
    </>
  );
}
