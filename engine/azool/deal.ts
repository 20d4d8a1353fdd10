/** Filling the factories. Shared links depend on how a seed becomes a deal: golden tests freeze it. */
import { type Facts, InputError } from "../errors.ts";
import { type Random, seededRandom } from "../random.ts";
import { checkPhase, type State } from "./state.ts";
import { type Color, COLORS, countOf, FACTORY_SIZE, sum, TILE_NAMES } from "./tiles.ts";

/** The tiles of each factory. */
export type Deal = readonly (readonly Color[])[];

/** Gives the random numbers for a round's deal, counted from 1. Round 0 draws the seat that starts. */
export type Dealer = (round: number) => Random;

/** Each round has a stream of its own, so neither undo nor a reload changes a deal. */
export function seededDealer(seed: string): Dealer {
  return (round) => seededRandom(`azool/${seed}/${round}`);
}

/** Draws from the system's secure generator: there is no seed to keep, leak or work out. */
export const secretDealer: Dealer = () => (bound) => {
  const even = 2 ** 32 - 2 ** 32 % bound;
  for (;;) {
    const [draw] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < even) return draw % bound;
  }
};

export function drawDeal(state: State, random: Random): Deal {
  const bag = [...state.bag], lid = [...state.lid];
  return state.factories.map(() => {
    const tiles: Color[] = [];
    while (tiles.length < FACTORY_SIZE) {
      const source = sum(bag) > 0 ? bag : lid;
      if (sum(source) === 0) break;
      let color = 0;
      for (let place = random(sum(source)); place >= source[color]; color++) place -= source[color];
      source[color]--;
      tiles.push(color);
    }
    return tiles.sort();
  });
}

/** Starts the next round. A deal that the bag and lid could not have given is refused. */
export function applyDeal(state: State, deal: Deal): State {
  checkPhase(state, "deal");
  if (deal.length !== state.factories.length) {
    refuse(`${state.boards.length} players use ${state.factories.length} factories, not ${deal.length}.`, {
      reason: "factoryCount",
      players: state.boards.length,
      factories: state.factories.length,
      given: deal.length,
    });
  }
  let { bag, lid } = state;
  deal.forEach((tiles, factory) => {
    const size = Math.min(FACTORY_SIZE, sum(bag) + sum(lid));
    if (tiles.length !== size) {
      refuse(`Factory ${factory} must be dealt ${size} tiles, not ${tiles.length}.`, {
        reason: "dealSize",
        factory,
        size,
        given: tiles.length,
      });
    }
    if (!tiles.every((tile) => COLORS.includes(tile))) refuse(`Factory ${factory} has an unknown color.`);
    const drawn = COLORS.map((color) => countOf(tiles, color));
    if (sum(bag) < size) {
      const skipped = COLORS.find((color) => drawn[color] < bag[color]);
      if (skipped !== undefined) {
        refuse(
          `Factory ${factory} must get the bag's last ${bag[skipped]} ${TILE_NAMES[skipped]} ` +
            "before the lid is poured in.",
          { reason: "bagSkipped", factory },
        );
      }
      bag = COLORS.map((color) => bag[color] + lid[color]);
      lid = COLORS.map(() => 0);
    }
    const short = COLORS.find((color) => drawn[color] > bag[color]);
    if (short !== undefined) {
      refuse(
        `Factory ${factory} is dealt ${drawn[short]} ${TILE_NAMES[short]}, but the bag has ${bag[short]}.`,
        { reason: "bagShort", factory },
      );
    }
    bag = bag.map((count, color) => count - drawn[color]);
  });
  return { ...state, phase: "draft", round: state.round + 1, factories: deal, bag, lid };
}

function refuse(message: string, facts?: Facts): never {
  throw new InputError("bad_deal", message, facts);
}
