import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import { FEW_LEFT, MAX_GROUPS } from "../../engine/groups/limits.ts";
import type { GroupList } from "../../engine/groups/view.ts";
import Groups from "../../islands/GroupList.tsx";
import { Background } from "../../islands/Site.tsx";
import { readGroupList } from "../../server/groups/list.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { tidyList } from "../../store/groups/memberships.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<GroupList, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readGroupList(ctx.state)),

  /** The player has read that they were removed from a group. */
  async POST(_req, { state }): Promise<Response> {
    await tidyList(state.db, await state.caller.player());
    return redirect("/groups", 303);
  },
};

export default function GroupsPage({ data: { groups, removedFrom } }: PageProps<GroupList>): JSX.Element {
  return (
    <Layout
      title={say.groups.yours}
      description={say.groups.description}
    >
      <div class="mx-auto flex max-w-xl flex-col gap-4">
        <div class="flex flex-wrap items-center justify-between gap-3">
          <h1 class="title">{say.groups.yours}</h1>
          <a class="btn-main" href="/groups/new">{say.groups.start}</a>
        </div>
        {removedFrom.length > 0 && (
          <form class="notice flex flex-wrap items-center gap-3" method="post" data-removed>
            <div class="min-w-0 flex-1 basis-40 break-words">
              {removedFrom.map(({ title }, i) => <p key={i}>{say.groups.removedFrom({ group: title })}</p>)}
            </div>
            <button type="submit" class="btn">{say.groups.ok}</button>
          </form>
        )}
        <Groups groups={groups} drawnAt={Date.now()} />
        {groups.length >= MAX_GROUPS - FEW_LEFT && (
          <p class="text-sm text-muted" data-quota>
            {say.groups.quota({ count: groups.length, most: MAX_GROUPS })}
          </p>
        )}
        <a class="link self-start text-sm text-muted" href="/stats#devices">
          {say.groups.elsewhere}
        </a>
      </div>
      <Background />
    </Layout>
  );
}
