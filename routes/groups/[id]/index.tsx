import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import * as v from "valibot";
import { LocalDay } from "../../../components/flood/daily/LocalDay.tsx";
import { GroupLayout } from "../../../components/groups/GroupLayout.tsx";
import type { GroupResultsProps } from "../../../components/groups/GroupResults.tsx";
import { NoGroup, noGroupTitle } from "../../../components/groups/NoGroup.tsx";
import { invitationOf } from "../../../components/groups/words.ts";
import { QrCode } from "../../../components/site/QrCode.tsx";
import { InputError } from "../../../engine/errors.ts";
import { dateIn } from "../../../engine/flood/daily.ts";
import { readBoardLink } from "../../../engine/flood/link.ts";
import { isFull } from "../../../engine/groups/limits.ts";
import { groupLink } from "../../../engine/groups/links.ts";
import { challengeIn, type GroupView } from "../../../engine/groups/view.ts";
import GroupInvitation from "../../../islands/GroupInvitation.tsx";
import GroupLive from "../../../islands/GroupLive.tsx";
import { belongsToDay, findPlayable } from "../../../server/flood/playable.ts";
import { actOnGroup, findGroup, type GroupAction } from "../../../server/groups/requests.ts";
import { sayRefusal, STATUSES } from "../../../server/http/failures.ts";
import { readGroupView } from "../../../server/groups/views.ts";
import { parseWith, readForm } from "../../../server/http/body.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { readMemberName } from "../../../store/groups/memberships.ts";
import { say } from "../../../words/say.ts";
import { ChallengePage, type ChallengeProps } from "../../(_shared)/challenge-page.tsx";

export const config: RouteConfig = { csp: true };

interface Shown extends GroupResultsProps {
  url: string;
  /** Why the form that was just sent changed nothing. */
  refusal?: string;
}

type Data = Shown | ChallengeProps | { code: string; message: string };
type Context = FreshContext<RequestState, Data>;

const Form = v.variant("action", [
  v.object({ action: v.literal("join"), name: v.string() }),
  v.object({ action: v.literal("rename"), title: v.string() }),
  v.object({ action: v.literal("remove"), member: v.pipe(v.string(), v.digits(), v.transform(Number)) }),
  v.object({ action: v.picklist(["leave", "renew", "close"]) }),
]);

async function showChallenge(ctx: Context, view: GroupView, name: string): Promise<Response> {
  const { state } = ctx, { id, board } = await findPlayable(state, view.board);
  const link = {
    ...readBoardLink(id, board, new URLSearchParams()),
    ...challengeIn(view),
    invitation: groupLink(view.id),
  };
  return ctx.render({
    view,
    link,
    ofDay: await belongsToDay(state, link.path),
    name,
    zone: state.zone,
  });
}

async function showGroup(ctx: Context, refused?: { error: InputError; name?: string }): Promise<Response> {
  const { state } = ctx, group = await findGroup(ctx);
  // A member's link from before a renewal.
  if (group.id !== ctx.params.id) return redirect(groupLink(group.id) + ctx.url.search, 303);
  const [view, name] = await Promise.all([
    readGroupView(ctx, group),
    refused?.name ?? readMemberName(state.db, await state.caller.player()),
  ]);
  const isMember = view.members.some(({ you }) => you);
  if (group.board && !isMember && !view.finished && !isFull(group) && !view.removed && !refused) {
    return showChallenge(ctx, view, name);
  }
  return ctx.render({
    view,
    name,
    zone: state.zone,
    drawnAt: Date.now(),
    url: state.origin + groupLink(group.id),
    refusal: refused && sayRefusal(refused.error),
  }, { status: refused ? STATUSES[refused.error.code] ?? 422 : 200 });
}

async function show(ctx: Context, refused?: { error: InputError; name?: string }): Promise<Response> {
  try {
    return await showGroup(ctx, refused);
  } catch (error) {
    if (!(error instanceof InputError && noGroupTitle(error.code))) throw error;
    return ctx.render({ code: error.code, message: sayRefusal(error) }, { status: STATUSES[error.code] });
  }
}

function pageAfter({ action }: GroupAction, id: string, { searchParams }: URL): string {
  if (action === "leave" || action === "close") return "/groups";
  if (action === "renew") return `${groupLink(id)}?renewed`;
  return groupLink(id, encodeURIComponent(searchParams.get("date") ?? ""));
}

export const handler: Handlers<Data, RequestState> = {
  GET: (_req, ctx) => show(ctx),

  async POST(req, ctx): Promise<Response> {
    const request = parseWith(Form, Object.fromEntries(await readForm(req)), "The form");
    try {
      const { id } = await actOnGroup(ctx, request);
      return redirect(pageAfter(request, id, ctx.url), 303);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return show(ctx, { error, name: request.action === "join" ? request.name.slice(0, 200) : undefined });
    }
  },
};

function Inviting({ view, url, open }: { view: GroupView; url: string; open: boolean }): JSX.Element {
  return (
    <details class="inviting" open={open}>
      <summary>{say.groups.invite}</summary>
      <div class="card p-0 [&>.card]:border-0">
        <GroupInvitation url={url} text={say.groups.beforeLink({ invitation: invitationOf(view) })} />
        <div class="flex justify-center px-4 pb-4 [&>svg]:h-auto [&>svg]:max-w-full">
          <QrCode text={url} label={say.groups.qrCode} />
        </div>
      </div>
    </details>
  );
}

export default function GroupPage({ data, url: { searchParams } }: PageProps<Data>): JSX.Element {
  if (!("view" in data)) return <NoGroup {...data} />;
  if ("link" in data) return <ChallengePage {...data} />;
  const { view, zone = "UTC", drawnAt, name, url, refusal } = data;
  const isMember = view.members.some(({ you }) => you), renewed = isMember && searchParams.has("renewed");
  return (
    <GroupLayout view={view}>
      {view.date && <LocalDay today={dateIn(zone, drawnAt)} />}
      <div class="mx-auto flex max-w-xl flex-col gap-4">
        <div>
          <h1 class="heading text-2xl [overflow-wrap:anywhere] sm:text-3xl notranslate">
            <bdi>{view.title}</bdi>
          </h1>
          {renewed && (
            <p class="card mt-2 font-bold" role="status">
              {say.groups.renewed}
            </p>
          )}
          <div class="flex flex-wrap items-baseline justify-between gap-x-4">
            <p class="min-w-0 break-words text-muted">
              {view.date ? say.groups.runBy({ name: view.members[0].name }) : say.groups.fewestWins}
            </p>
            {isMember && <Inviting view={view} url={url} open={renewed || view.members.length === 1} />}
          </div>
        </div>
        {refusal && <p class="notice" role="alert">{refusal}</p>}
        <GroupLive view={view} zone={zone} drawnAt={drawnAt} name={name} />
      </div>
    </GroupLayout>
  );
}
