import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { GroupLine } from "../../components/groups/GroupLine.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { MAX_GROUPS } from "../../engine/groups/limits.ts";
import type { GroupList } from "../../engine/groups/view.ts";
import { Background } from "../../islands/Site.tsx";
import { readGroupList } from "../../server/groups/list.ts";
import type { RequestState } from "../../server/http/state.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<GroupList, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readGroupList(ctx.state)),
};

export default function GroupsPage({ data: { groups } }: PageProps<GroupList>): JSX.Element {
  return (
    <Layout
      title="Your groups"
      description="Compare your games with friends, with no accounts."
    >
      <div class="mx-auto flex max-w-xl flex-col gap-4">
        <div class="flex flex-wrap items-center justify-between gap-3">
          <h1 class="title">Your groups</h1>
          <a class="btn-main" href="/groups/new">Start a daily group</a>
        </div>
        {groups.length === 0
          ? (
            <p class="card">
              You are in no group yet. A daily group gives a family or a class one scoreboard for the daily
              board. To compare on any other board, finish it and choose "Challenge a friend".
            </p>
          )
          : (
            <ul class="flex flex-col gap-2">
              {groups.map((group) => (
                <li key={group.id}>
                  <GroupLine group={group} />
                </li>
              ))}
            </ul>
          )}
        <p class="text-sm text-muted">
          {`You can be in ${MAX_GROUPS} groups and challenges at a time. They belong to this browser, and to any `}
          <a class="link" href="/stats#devices">device that you link</a>.
        </p>
      </div>
      <Background reload />
    </Layout>
  );
}
