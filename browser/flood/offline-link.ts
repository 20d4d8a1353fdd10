/** Does in the browser what the flood routes do on the server: finds the board for an address, dealing if it must. */
import { InputError } from "../../engine/errors.ts";
import { gameIn, home } from "../../engine/flood/climb.ts";
import { dateIn, latestDate } from "../../engine/flood/daily.ts";
import { chosenShape, newFreeBoard, rememberedShape } from "../../engine/flood/free-play.ts";
import { type BoardLink, readBoardLink } from "../../engine/flood/link.ts";
import {
  makeShape,
  parseBoardPath,
  parseGrade,
  parseLevel,
  parseShape,
  tidyPath,
} from "../../engine/flood/path.ts";
import { gradeOf } from "../../engine/flood/puzzles.ts";
import { dealLevel, dealPuzzle } from "../../engine/flood/solver/deal.ts";
import { playableBoardOf } from "../../engine/flood/solver/par.ts";
import { knownClimb, knownSolved } from "./progress.ts";
import { getCookie, setCookie } from "../site/storage.ts";
import { deviceZone } from "../today/day.ts";

function boardPathFor({ pathname, searchParams }: URL): string | undefined {
  const [, kind, first, second] = tidyPath(pathname).split("/");
  const climb = knownClimb(), games = searchParams.has("new") ? [] : climb.games;
  if (kind === "" || kind === "offline") {
    const { mode, level } = home(climb);
    return gameIn(games, mode) ?? dealLevel(level);
  }
  if (!["level", "puzzle", "play", "daily", "board"].includes(kind)) return undefined;
  if (kind === "daily" && !first) return `/daily/${dateIn(deviceZone(), Date.now())}`;
  if (kind === "level" && first && !second) {
    const level = parseLevel(first);
    return gameIn(games, `/level/${level}`) ?? dealLevel(level);
  }
  if (kind === "puzzle" && !second) {
    const grade = first ? parseGrade(first) : gradeOf(knownSolved());
    return gameIn(games, `/puzzle/${grade}`) ?? dealPuzzle(grade);
  }
  if (kind !== "play" || second) return pathname;
  if (first) return gameIn(games, `/play/${makeShape(parseShape(first))}`) ?? newFreeBoard(parseShape(first));
  const remembered = rememberedShape(getCookie("play")), chosen = chosenShape(searchParams, remembered);
  if (!chosen) return gameIn(games, "/play") ?? newFreeBoard(remembered);
  setCookie("play", makeShape(chosen));
  return newFreeBoard(chosen);
}

/** Undefined for a page that is not a board. Throws an `InputError` for a bad address. */
export function offlineLink(url: URL): BoardLink | undefined {
  const path = boardPathFor(url);
  if (path === undefined) return undefined;
  const id = parseBoardPath(path);
  if (id.kind === "daily" && id.date > latestDate(Date.now())) {
    throw new InputError("future_day", `The board for ${id.date} is not out yet.`, {
      reason: "futureDay",
      date: id.date,
    });
  }
  return readBoardLink(id, playableBoardOf(id), url.searchParams);
}
