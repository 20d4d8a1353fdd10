import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import { LeavingButton } from "../../islands/Player.tsx";
import { formText, readForm } from "../../server/http/body.ts";
import { parseNextPath } from "../../server/http/next-path.ts";
import { HttpError, redirect } from "../../server/http/responses.ts";
import { welcome } from "../../server/player/sign-in.ts";
import type { RequestState } from "../../server/http/state.ts";
import { checkLink, LINK_MINUTES, type LinkEffect, redeemLink } from "../../store/player/links.ts";
import type { Facts } from "../../engine/errors.ts";
import { say } from "../../words/say.ts";

interface Prompt {
  link: Exclude<LinkEffect, "gone">;
  /** Where to go on, in place of the Stats page. */
  next?: string;
  problem?: string;
}

function gone(facts: Facts = { reason: "linkGone", minutes: LINK_MINUTES }): HttpError {
  return new HttpError(410, "link_gone", "The link no longer works.", facts);
}

async function show(ctx: FreshContext<RequestState, Prompt>, problem?: string): Promise<Response> {
  const next = parseNextPath(ctx.url.searchParams.get("next"));
  const link = await checkLink(ctx.state.db, ctx.params.secret, await ctx.state.caller.player());
  if (link === "gone") throw gone();
  return ctx.render({ link, next, problem }, { status: problem ? 422 : 200 });
}

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Prompt, RequestState> = {
  GET: (_req, ctx) => show(ctx),

  async POST(req, ctx) {
    const { state, params: { secret } } = ctx;
    const next = parseNextPath(ctx.url.searchParams.get("next")), form = await readForm(req);
    // Normalizing a long text takes quadratic time.
    const code = formText(form, "code").trim().slice(0, 100).normalize("NFKC").replace(
      /[\s\p{P}\p{Cf}]/gu,
      "",
    );
    // A slip that cannot be the code does not use up a try.
    if (!/^\d{6}$/.test(code)) return show(ctx, say.signIn.codeLength);
    const result = await redeemLink(state.db, await state.caller.visitor(), {
      secret,
      code,
      unite: form.has("unite"),
    });
    if (result.outcome === "gone") throw gone();
    if (result.outcome === "wrong code") {
      if (result.triesLeft === 0) throw gone({ reason: "tooManyCodes" });
      const problem = say.signIn.wrongCode({ tries: result.triesLeft });
      return ctx.render({ link: result.effect, next, problem }, { status: 422 });
    }
    const { switched, done } = await welcome(state, result.outcome);
    return redirect(
      next ?? (switched ? "/player?done=signed-in" : done ? "/stats?done=linked" : "/stats"),
      303,
    );
  },
};

function Switching(): JSX.Element {
  return (
    <>
      <p>
        {say.signIn.switches}
      </p>
      <label class="flex items-center gap-3 py-1 text-sm font-bold">
        <input type="checkbox" class="h-6 w-6 shrink-0" name="unite" />
        {say.signIn.unite}
      </label>
    </>
  );
}

export default function ConfirmPage({ data: { link, next, problem } }: PageProps<Prompt>): JSX.Element {
  return (
    <Layout title={say.signIn.pair}>
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">{say.signIn.pairQuestion}</h1>
        {link === "own"
          ? (
            <>
              <p>
                {say.signIn.pairedAlready}
              </p>
              {next
                ? <a class="btn-main self-start" href={next}>{say.signIn.goOn}</a>
                : <a class="btn self-start" href="/stats">{say.signIn.backToStats}</a>}
            </>
          )
          : (
            <form class="card flex flex-col gap-3" method="post">
              {link === "switches" ? <Switching /> : (
                <p>
                  {say.signIn.merges}
                </p>
              )}
              <label class="font-bold" for="code">{say.signIn.code}</label>
              <input
                id="code"
                name="code"
                class="field w-full text-center !text-3xl font-extrabold tracking-wider"
                dir="ltr"
                inputMode="numeric"
                autocomplete="off"
                required
                aria-invalid={problem ? "true" : undefined}
                aria-describedby={problem && "problem"}
              />
              {problem && <p id="problem" class="notice" role="alert">{problem}</p>}
              <p class="text-sm text-muted">
                {say.signIn.warning}
              </p>
              <div class="flex flex-wrap items-start gap-3">
                <LeavingButton label={say.signIn.pair} look="btn-main" />
                <a class="btn" href={next ?? "/"}>{say.signIn.cancel}</a>
              </div>
            </form>
          )}
      </div>
    </Layout>
  );
}
