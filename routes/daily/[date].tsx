import type { RouteConfig } from "$fresh/server.ts";
import type { ComponentProps, JSX } from "preact";
import { LocalDay } from "../../components/flood/daily/LocalDay.tsx";
import FloodDaily from "../../islands/FloodDaily.tsx";
import BoardPage from "../board.tsx";

export { handler } from "../board.tsx";
export const config: RouteConfig = { csp: true };

export default function DailyPage(props: ComponentProps<typeof BoardPage>): JSX.Element {
  return (
    <>
      <LocalDay today={props.params.date} isBoard />
      <BoardPage {...props} Daily={FloodDaily} />
    </>
  );
}
