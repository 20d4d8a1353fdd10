import type { JSX } from "preact";
import { botName, LINEUP, type LineupBot } from "../../../engine/azool/bots/names.ts";
import { type BotTallies, nextBot } from "../../../engine/azool/bots/standing.ts";
import { setupLink } from "../../../engine/azool/setup.ts";

const HABITS: Record<LineupBot, string> = {
  bot1: "The easy bot. It takes what fits, and never counts points.",
  bot2: "It counts points, and often miscounts.",
  bot3: "The medium bot. It takes the most points in sight.",
  bot4: "It plans its wall and bonuses, but never looks at your board.",
  bot5: "It looks at your board about every other move.",
  bot6: "It sets traps, and forgets about you one move in three.",
  bot7: "It sees several moves ahead, with a few lapses a game.",
  bot8: "It sees far, and seldom slips.",
  bot9: "It never takes its eye off your board.",
  bot10: "The hard bot. It searches to the end of the round when it can.",
};

const gameAgainst = (bot: LineupBot): string => setupLink({ seats: ["human", bot], names: [], seed: "" });

/** The ten bots, with the player's tally against each and whom to try next. `tallies` is null if unknown. */
export function BotLineup({ tallies }: { tallies: BotTallies | null }): JSX.Element {
  const next = tallies && nextBot(tallies);
  return (
    <section class="card grid grid-cols-1 gap-3" id="lineup" aria-labelledby="lineup-heading">
      <h2 class="heading" id="lineup-heading">Ten bots to beat</h2>
      <ol class="az-lineup">
        {LINEUP.map((bot, i) => {
          const { played = 0, wins = 0 } = tallies?.[bot] ?? {};
          return (
            <li key={bot}>
              <a
                class="btn"
                href={gameAgainst(bot)}
                rel="nofollow"
                title={HABITS[bot]}
                data-bot={bot}
                data-beaten={wins > 0 || undefined}
                data-suggested={bot === next || undefined}
              >
                <span class="sr-only">Bot</span> <b>{i + 1}</b>{" "}
                <small aria-hidden="true">{played > 0 && `${wins}–${played - wins}`}</small>
                {played > 0 && <span class="sr-only">won {wins} of {played}</span>}
              </a>
            </li>
          );
        })}
      </ol>
      {next
        ? (
          <div class="flex flex-wrap items-center gap-x-4 gap-y-2">
            <p class="flex-1 basis-48 text-muted">
              <b class="text-ink">
                {tallies.bot10?.wins ? "You have beaten the top bot." : `Next: ${botName(next)}.`}
              </b>{" "}
              {HABITS[next]}
            </p>
            <a class="btn-main grow sm:grow-0" href={gameAgainst(next)} rel="nofollow" data-next-bot={next}>
              Play {botName(next)}
            </a>
          </div>
        )
        : <p class="text-muted">Your results against the bots can’t be read just now.</p>}
    </section>
  );
}
