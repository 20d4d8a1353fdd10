import { Head } from "$fresh/runtime.ts";
import type { ComponentChildren, JSX } from "preact";
import type { GroupView } from "../../engine/groups/view.ts";
import { Layout } from "../site/Layout.tsx";
import { invitationOf, titleOfBoard } from "./words.ts";

interface Props {
  view: GroupView;
  /** The page's, if it is not the group's. */
  title?: string;
  game?: boolean;
  children: ComponentChildren;
}

/** A page of one group. Its link unfurls as an invitation with the board's picture, and no search engine lists it. */
export function GroupLayout({ view, title = view.title, game, children }: Props): JSX.Element {
  const aim = "Make the board one color in as few moves as you can. No account needed.";
  return (
    <Layout
      title={title}
      description={`${titleOfBoard(view.board)}. ${aim}`}
      preview={{ title: invitationOf(view), picture: `/pictures${view.board}.png` }}
      game={game}
    >
      <Head>
        <meta name="robots" content="noindex" />
      </Head>
      {children}
    </Layout>
  );
}
