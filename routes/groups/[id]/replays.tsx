import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { GroupLayout } from "../../../components/groups/GroupLayout.tsx";
import { InputError } from "../../../engine/errors.ts";
import { groupLink } from "../../../engine/groups/links.ts";
import { type GroupView, rankBoard } from "../../../engine/groups/view.ts";
import GroupReplays from "../../../islands/GroupReplays.tsx";
import { findGroup } from "../../../server/groups/requests.ts";
import { readGroupView } from "../../../server/groups/views.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { boardName } from "../../../words/board-name.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<GroupView, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const group = await findGroup(ctx).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    // The group's own page says why there is none.
    if (!group) return redirect(groupLink(ctx.params.id));
    const view = await readGroupView(ctx, group);
    return view.members.some(({ replay }) => replay)
      ? ctx.render(view)
      : redirect(groupLink(view.id, view.date));
  },
};

export default function ReplaysPage({ data: view, url }: PageProps<GroupView>): JSX.Element {
  const members = rankBoard(view.members).map(({ member }) => member);
  const asked = members.find(({ id }) => String(id) === url.searchParams.get("member")) ?? members[0];
  const others = members.filter((member) => member !== asked);
  const beside = others.find(({ you }) => you) ?? others.at(0);
  return (
    <GroupLayout view={view} title={say.scoreboard.replaysTitle({ group: view.title })}>
      <div class="mb-4 flex flex-wrap items-baseline justify-between gap-x-4">
        <h1 class="heading text-2xl">{boardName(view.board)}</h1>
        <a class="link" href={groupLink(view.id, view.date)}>{say.scoreboard.back}</a>
      </div>
      <GroupReplays
        path={view.board}
        members={members}
        chosen={beside ? [beside.id, asked.id] : [asked.id]}
      />
      <noscript>
        <p class="notice mt-4">{say.scoreboard.needsScript}</p>
      </noscript>
    </GroupLayout>
  );
}
