import type { Board } from "../../engine/flood/board.ts";
import { latestDate } from "../../engine/flood/daily.ts";
import { type BoardId, boardOf, makeBoardPath, parseBoardPath } from "../../engine/flood/path.ts";
import { HttpError } from "../http/responses.ts";

export interface FoundBoard {
  id: BoardId;
  /** The canonical path. */
  path: string;
  board: Board;
}

/** The board at `path`. Throws an `InputError` for a bad path, and a 404 for a day yet to come. */
export function findBoard(path: string): FoundBoard {
  const id = parseBoardPath(path);
  if (id.kind === "daily" && id.date > latestDate(Date.now())) {
    throw new HttpError(
      404,
      "future_day",
      `The board for ${id.date} is not out yet: that day has not begun anywhere.`,
      { reason: "futureDay", date: id.date },
    );
  }
  return { id, path: makeBoardPath(id), board: boardOf(id) };
}
