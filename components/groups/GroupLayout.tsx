import { Head } from "$fresh/runtime.ts";
import type { ComponentChildren, JSX } from "preact";
import type { GroupView } from "../../engine/groups/view.ts";
import { boardName } from "../../words/board-name.ts";
import { say } from "../../words/say.ts";
import { Layout } from "../site/Layout.tsx";
import { invitationOf } from "./words.ts";

interface Props {
  view: GroupView;
  /** The page's, if it is not the group's. */
  title?: string;
  game?: boolean;
  children: ComponentChildren;
}

/** A page of one group. Its link unfurls as an invitation with the board's picture, and no search engine lists it. */
export function GroupLayout({ view, title = view.title, game, children }: Props): JSX.Element {
  return (
    <Layout
      title={title}
      description={say.groups.linkDescription({ board: boardName(view.board) })}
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
