import type { RequestState } from "../http/state.ts";

/** Tells the browser whether its player may have an open table. Only then do its pages ask whose turn it is. */
export function setTablesCookie(state: RequestState, mayHaveOpen: boolean): void {
  state.cookies.set("tables", mayHaveOpen ? "1" : "");
}
