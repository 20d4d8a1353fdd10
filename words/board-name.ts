import { parseBoardPath } from "../engine/flood/path.ts";
import { shortDate } from "./dates.ts";
import { say } from "./say.ts";

/** What the board at `path` is called in titles and lists. */
export function boardName(path: string): string {
  const id = parseBoardPath(path);
  if (id.kind === "level") return say.boards.level(id);
  if (id.kind === "puzzle") return say.boards.puzzle(id);
  if (id.kind === "daily") return say.boards.daily({ date: shortDate(id.date) });
  const { width, height } = id.kind === "play" ? id.shape : id.board, size = `${width}×${height}`;
  return id.kind === "play" ? say.boards.play({ size }) : say.boards.custom({ size });
}
