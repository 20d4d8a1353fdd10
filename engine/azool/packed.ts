/**
 * A transcript as short text, for storing and streaming. The longest game there can be takes about 31 KB,
 * where its JSON would take 400 KB. Names and absences are left out.
 *
 * Rounds are joined by spaces. A round is `first:factories:moves`, with the factories' colors as digits joined by
 * commas, and three characters to a move: the factory or `c`, the color, and the row or `f`.
 */
import { type Transcript, TRANSCRIPT_VERSION, type WrittenMove, type WrittenRound } from "./transcript.ts";
import { TILE_NAMES } from "./tiles.ts";

function packMove({ from, color, to }: WrittenMove): string {
  return `${from === "center" ? "c" : from}${TILE_NAMES.indexOf(color)}${to === "floor" ? "f" : to}`;
}

export function packTranscript({ rounds }: Transcript): string {
  return rounds.map(({ first, factories, moves }) => {
    const deal = factories.map((tiles) => tiles.map((tile) => TILE_NAMES.indexOf(tile)).join(""));
    return `${first}:${deal.join(",")}:${moves.map(packMove).join("")}`;
  }).join(" ");
}

const playersFor = (factories: readonly unknown[]): number => (factories.length - 1) / 2;

function unpackRound(text: string): WrittenRound {
  const [first, deal, moves] = text.split(":");
  const factories = deal.split(",").map((tiles) => [...tiles].map((tile) => TILE_NAMES[Number(tile)]));
  return {
    first: Number(first),
    factories,
    moves: (moves.match(/.../g) ?? []).map(([from, color, to], index) => ({
      seat: (Number(first) + index) % playersFor(factories),
      from: from === "c" ? "center" : Number(from),
      color: TILE_NAMES[Number(color)],
      to: to === "f" ? "floor" : Number(to),
    })),
  };
}

/** Reads what `packTranscript` wrote. It checks nothing, so it is not for outside input. */
export function unpackTranscript(
  text: string,
  names?: readonly string[],
  absences?: Transcript["absences"],
): Transcript {
  const rounds = text.split(" ").map(unpackRound);
  return {
    version: TRANSCRIPT_VERSION,
    players: playersFor(rounds[0].factories),
    ...(names && { names }),
    ...(absences?.length ? { absences } : {}),
    rounds,
  };
}
