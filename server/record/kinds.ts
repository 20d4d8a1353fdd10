/** How each kind of game is exported, restored and shown. The compiler asks for every kind that the store has. */
import * as v from "valibot";
import type { Summary } from "../../engine/record/stats.ts";
import type { GameKind } from "../../engine/tables/games.ts";
import type { RecordedGame, Totals } from "../../store/record/games.ts";
import { azoolFormat } from "../azool/record.ts";
import { duelFormat } from "../duel/record.ts";
import { floodFormat } from "../flood/record.ts";
import type { RecordFormat } from "./kind.ts";

type Kind = RecordedGame["kind"];

const FORMATS: Record<Kind, RecordFormat<RecordedGame, Totals>> = {
  flood: floodFormat,
  azool: azoolFormat,
  duel: duelFormat,
};
const NAMES = Object.keys(FORMATS) as Kind[];

export const Kind = v.picklist(
  NAMES,
  `must be ${new Intl.ListFormat("en", { type: "disjunction" }).format(NAMES.map((name) => `"${name}"`))}`,
);

export const formatOf = (kind: Kind): RecordFormat<RecordedGame, Totals> => FORMATS[kind];

/** The summary of each kind that has been played. */
export function summariesOf(totals: Totals): (Summary & { kind: GameKind })[] {
  return NAMES.filter((kind) => kind !== "flood").flatMap((kind) => {
    const summary = FORMATS[kind].summary?.(totals);
    return summary?.played ? [{ kind, ...summary }] : [];
  });
}
