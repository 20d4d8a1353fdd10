import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Grades } from "../components/flood/puzzles/Grades.tsx";
import { Layout } from "../components/site/Layout.tsx";
import type { Solved } from "../engine/flood/puzzles.ts";
import { Background } from "../islands/Site.tsx";
import { readSolved } from "../server/flood/progress.ts";
import type { RequestState } from "../server/http/state.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Solved, RequestState> = {
  GET: async (_req, ctx): Promise<Response> => ctx.render(await readSolved(ctx.state)),
};

export default function Puzzles({ data: solved }: PageProps<Solved>): JSX.Element {
  return (
    <Layout title={say.ladder.puzzles} description={say.ladder.aboutPuzzles}>
      <Grades solved={solved} />
      <Background reload />
    </Layout>
  );
}
