/** Looking positions up in the stock. */
import { DAY_MS, weekdayOf } from "../../flood/daily.ts";
import { fromWrittenMove, type Transcript } from "../transcript.ts";
import { makeEntry, parseEntry } from "./entry.ts";
import { makePosition } from "./link.ts";
import { POSITIONS } from "./positions.ts";

/** From Monday to Sunday. */
const DAY_GRADES = [1, 2, 2, 3, 3, 4, 5];

export function positionOf(entry: string): string {
  return makePosition(parseEntry(entry).record);
}

export function entriesOf(grade: number): readonly string[] {
  return POSITIONS[grade - 1];
}

/** The stock's entry for the position where `transcript` stops, if it has one. */
export function findInStock(transcript: Transcript): { entry: string; grade: number } | undefined {
  const end = makeEntry("", transcript.rounds.flatMap(({ moves }) => moves.map(fromWrittenMove)));
  const position = makePosition(transcript);
  for (const [index, entries] of POSITIONS.entries()) {
    const entry = entries.find((entry) => entry.endsWith(end) && positionOf(entry) === position);
    if (entry) return { entry, grade: index + 1 };
  }
}

export function dayPosition(date: string): string {
  const entries = entriesOf(DAY_GRADES[weekdayOf(date)]);
  return positionOf(entries.at(Date.parse(date) / DAY_MS % entries.length)!);
}
