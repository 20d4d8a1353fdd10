import { isYourTurn } from "../../engine/tables/turn.ts";
import type { TableView } from "../../engine/tables/view.ts";
import { namesIn } from "./names.ts";

/** The start of the tab's title. What matters comes first, since a tab shows only a few letters. */
export function tableTitle(view: TableView): string {
  if (isYourTurn(view)) return "● Your turn · Azool";
  if (view.status === "playing") return `${namesIn(view)[view.turn]} to play · Azool`;
  if (view.status === "waiting") {
    return view.seat === null ? "Take a seat · Azool" : "Waiting for players · Azool";
  }
  return view.rematch ? "Rematch · Azool" : "Game over · Azool";
}
