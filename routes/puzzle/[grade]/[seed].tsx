import type { RouteConfig } from "$fresh/server.ts";
import type { ComponentProps, JSX } from "preact";
import FloodDaily from "../../../islands/FloodDaily.tsx";
import BoardPage from "../../board.tsx";

export { handler } from "../../board.tsx";
export const config: RouteConfig = { csp: true };

/** Any puzzle may be some day's. */
export default function PuzzlePage(props: ComponentProps<typeof BoardPage>): JSX.Element {
  return <BoardPage {...props} Daily={props.data.ofDay ? FloodDaily : undefined} />;
}
