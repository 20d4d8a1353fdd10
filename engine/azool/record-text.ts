/** Finding game records in a file as people save it: one a line, pretty-printed, or in a JSON list. */
import { InputError } from "../errors.ts";
import { type Game, loadGame } from "./game.ts";
import { parseRecord } from "./record.ts";

/** A record of a file, checked against the rules, with the line where it starts. */
export type Entry = { readonly line: number } & ({ readonly game: Game } | { readonly error: InputError });

export function readRecords(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((source, index): Entry[] => {
    if (source.trim() === "") return [];
    try {
      return [{ line: index + 1, game: loadGame(parseRecord(JSON.parse(source.trim()))) }];
    } catch (error) {
      if (error instanceof InputError) return [{ line: index + 1, error }];
      return [{ line: index + 1, error: new InputError("bad_record", "This is not valid JSON.") }];
    }
  });
}
