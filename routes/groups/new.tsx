import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BoardPicture } from "../../components/flood/board/BoardPicture.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { NameField } from "../../components/site/NameField.tsx";
import { InputError } from "../../engine/errors.ts";
import { boardTitle } from "../../engine/flood/path.ts";
import { IDLE_DAYS, MAX_GROUPS, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { NAME_LENGTH } from "../../engine/name.ts";
import { Background } from "../../islands/Site.tsx";
import { findBoard, type FoundBoard } from "../../server/flood/boards.ts";
import { startGroup } from "../../server/groups/requests.ts";
import { STATUSES } from "../../server/http/failures.ts";
import { formText, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { readMemberName } from "../../store/groups/memberships.ts";

export const config: RouteConfig = { csp: true };

interface Data {
  /** A challenge's board. Without one, the group follows the daily board. */
  found?: FoundBoard;
  title: string;
  name: string;
  refusal?: string;
}

function boardIn({ searchParams }: URL): FoundBoard | undefined {
  const path = searchParams.get("board");
  return path ? findBoard(path) : undefined;
}

export const handler: Handlers<Data, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const found = boardIn(ctx.url),
      name = await readMemberName(ctx.state.db, await ctx.state.caller.player());
    return ctx.render({ found, title: found ? boardTitle(found.id) : "", name });
  },

  async POST(req, ctx): Promise<Response> {
    const found = boardIn(ctx.url), form = await readForm(req);
    const title = formText(form, "title"), name = formText(form, "name");
    try {
      const { id } = await startGroup(ctx.state, { title, name, board: found?.path ?? null, reuse: true });
      return redirect(groupLink(id), 303);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const status = STATUSES[error.code] ?? 422;
      return ctx.render({ found, title, name, refusal: error.message }, { status });
    }
  },
};

export default function NewGroupPage(
  { data: { found, title, name, refusal } }: PageProps<Data>,
): JSX.Element {
  const heading = found ? "Challenge a friend" : "Start a daily group";
  return (
    <Layout title={heading}>
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">{heading}</h1>
        <div class="flex flex-wrap items-center gap-4">
          {found && (
            <div
              class="m-[3px] flex-none"
              style={`width:${Math.round(88 * Math.min(1, found.board.width / found.board.height))}px`}
            >
              <BoardPicture board={found.board} label="The board" />
            </div>
          )}
          <p class="min-w-0 flex-1 basis-40 text-muted">
            {found
              ? "You get a link to this board, with a scoreboard for everyone who answers."
              : "You get a link for your family, friends or class, with a scoreboard for each day and each week."}
          </p>
        </div>
        {refusal && <p class="notice" role="alert">{refusal}</p>}
        <form class="card flex flex-col gap-4" method="post">
          <NameField value={name} />
          <label class="flex flex-col gap-1 text-sm font-bold">
            Title
            <input
              class="field w-full font-normal"
              name="title"
              defaultValue={title}
              placeholder="The Okafors, Class 5B…"
              required
              maxLength={NAME_LENGTH}
              autocomplete="off"
              dir="auto"
            />
          </label>
          <button type="submit" class="btn-main">Make the link</button>
        </form>
        <p class="text-sm text-muted">
          {`Names and titles have up to ${NAME_LENGTH} characters. A group holds ${MAX_MEMBERS} members, and expires ` +
            `after ${IDLE_DAYS} idle days. You can be in ${MAX_GROUPS} at a time: see `}
          <a class="link" href="/groups">your groups</a>.
        </p>
      </div>
      <Background />
    </Layout>
  );
}
