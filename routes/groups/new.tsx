import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { BoardPicture } from "../../components/flood/board/BoardPicture.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { TitleField } from "../../components/groups/TitleField.tsx";
import { NameField } from "../../components/site/NameField.tsx";
import { InputError } from "../../engine/errors.ts";
import { NAME_LENGTH, tidyName } from "../../engine/name.ts";
import type { Attempt } from "../../engine/flood/attempt.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { Background } from "../../islands/Site.tsx";
import { findBoard, type FoundBoard } from "../../server/flood/boards.ts";
import { startGroup } from "../../server/groups/requests.ts";
import { sayRefusal, STATUSES } from "../../server/http/failures.ts";
import { formText, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { readAttempts } from "../../store/flood/attempts.ts";
import { randomId } from "../../store/hash.ts";
import { readMemberName } from "../../store/groups/memberships.ts";
import { boardName } from "../../words/board-name.ts";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

interface Data {
  /** A challenge's board. Without one, the group follows the daily board. */
  found?: FoundBoard;
  /** What the player has done on that board. */
  attempt?: Attempt;
  title: string;
  name: string;
  /** Tells this form, sent twice, from a second form. */
  form: string;
  refusal?: string;
}

function boardIn({ searchParams }: URL): FoundBoard | undefined {
  const path = searchParams.get("board");
  return path ? findBoard(path) : undefined;
}

async function show(ctx: FreshContext<RequestState, Data>, data: Data, status = 200): Promise<Response> {
  const { db, caller } = ctx.state;
  const [attempt] = data.found ? await readAttempts(db, (await caller.player()).id, [data.found.path]) : [];
  return ctx.render({ ...data, attempt }, { status });
}

/** The board's name, unless it is too long for a title in the reader's language. */
function suggestedTitle(path: string): string {
  const title = tidyName(boardName(path));
  return title.length <= NAME_LENGTH ? title : "";
}

export const handler: Handlers<Data, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const found = boardIn(ctx.url),
      name = await readMemberName(ctx.state.db, await ctx.state.caller.player());
    return show(ctx, { found, title: found ? suggestedTitle(found.path) : "", name, form: randomId() });
  },

  async POST(req, ctx): Promise<Response> {
    const found = boardIn(ctx.url), fields = await readForm(req);
    const [title, name, form] = ["title", "name", "form"].map((field) => formText(fields, field));
    try {
      const { id } = await startGroup(ctx.state, { title, name, board: found?.path ?? null, form });
      return redirect(groupLink(id), 303);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return show(ctx, { found, title, name, form, refusal: sayRefusal(error) }, STATUSES[error.code] ?? 422);
    }
  },
};

/** The count that the challenge will carry, which need not be that of the game just played. */
function Score({ attempt: { win } }: { attempt: Attempt }): JSX.Element {
  if (!win) {
    return <p class="card" data-score>{say.groups.noScore}</p>;
  }
  const { moves, assisted } = win;
  return (
    <p class="card" data-score={moves}>
      <b class="heading block">
        {assisted ? say.groups.scoreWithHelp({ moves }) : say.groups.score({ moves })}
      </b>
      <span class="text-sm text-muted">
        {say.groups.firstWin}
      </span>
    </p>
  );
}

export default function NewGroupPage(
  { data: { found, attempt, title, name, form, refusal } }: PageProps<Data>,
): JSX.Element {
  const heading = found ? say.groups.challengeFriend : say.groups.start;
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
              <BoardPicture board={found.board} label={say.groups.board} />
            </div>
          )}
          <p class="min-w-0 flex-1 basis-40 text-muted">
            {found ? say.groups.aboutChallenge : say.groups.aboutDaily}
          </p>
        </div>
        {attempt && <Score attempt={attempt} />}
        {refusal && <p class="notice" role="alert">{refusal}</p>}
        <form class="card flex flex-col gap-4" method="post">
          <NameField value={name} />
          <TitleField label={found ? say.groups.challengeName : say.groups.groupName} value={title} />
          <input type="hidden" name="form" value={form} />
          <button type="submit" class="btn-main">{say.groups.makeLink}</button>
        </form>
      </div>
      {/* The win may still be on its way. */}
      <Background reload={attempt && !attempt.win && !refusal} />
    </Layout>
  );
}
