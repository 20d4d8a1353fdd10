import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../components/site/Layout.tsx";
import { counted } from "../../components/record/format.ts";
import { formText, readForm } from "../../server/http/body.ts";
import { parseNextPath } from "../../server/http/next-path.ts";
import { HttpError, redirect } from "../../server/http/responses.ts";
import { mergeAndShowStats } from "../../server/record/merge.ts";
import type { RequestState } from "../../server/http/state.ts";
import { checkLink, LINK_MINUTES, redeemLink } from "../../store/player/devices.ts";

interface Prompt {
  /** The link was made by this device, or by one that shares its record. */
  own?: boolean;
  /** Where to go on, in place of the Stats page. */
  next?: string;
  problem?: string;
}

const AGAIN = "Make a new one on your other device, at your table or on the Stats page.";

function gone(cause = `This link was used already, or is more than ${LINK_MINUTES} minutes old.`): HttpError {
  return new HttpError(410, "link_gone", `${cause} ${AGAIN}`);
}

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Prompt, RequestState> = {
  async GET(_req, ctx) {
    const next = parseNextPath(ctx.url.searchParams.get("next"));
    const link = await checkLink(ctx.state.db, ctx.params.secret, await ctx.state.caller.player());
    if (link === "gone") throw gone();
    return ctx.render({ own: link === "own", next });
  },

  async POST(req, ctx) {
    const next = parseNextPath(ctx.url.searchParams.get("next"));
    // Normalizing a long text takes quadratic time.
    const typed = formText(await readForm(req), "code").trim().slice(0, 100);
    const code = typed.normalize("NFKC").replace(/[\s\p{P}\p{Cf}]/gu, "");
    // A slip that cannot be the code does not use up a try.
    if (!/^\d{6}$/.test(code)) return ctx.render({ problem: "The code is six digits." }, { status: 422 });
    const player = await ctx.state.caller.player();
    const result = await redeemLink(ctx.state.db, player, ctx.params.secret, code);
    if (result.outcome === "linked") {
      const toStats = await mergeAndShowStats(ctx.state);
      return next ? redirect(next, 303) : toStats;
    }
    if (result.outcome !== "wrong code") throw gone();
    if (result.triesLeft === 0) throw gone("That was one wrong code too many, so the link no longer works.");
    const problem = `That is not the code. You can try ${counted(result.triesLeft, "more time")}.`;
    return ctx.render({ problem }, { status: 422 });
  },
};

export default function ConfirmPage({ data: { own, next, problem } }: PageProps<Prompt>): JSX.Element {
  return (
    <Layout title="Pair this device">
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">Pair this device?</h1>
        {own
          ? (
            <>
              <p>
                This device has that record already. To pair another, open a device link on that one.
              </p>
              {next
                ? <a class="btn-main self-start" href={next}>Go on</a>
                : <a class="btn self-start" href="/stats">Back to my stats</a>}
            </>
          )
          : (
            <form class="card flex flex-col gap-3" method="post">
              <p>
                The games on both devices will become one record, which either can see, add to or delete.
                Either can play in your seats at tables.
              </p>
              <label class="font-bold" for="code">The code shown on your other device</label>
              <input
                id="code"
                name="code"
                class="field w-full text-center !text-3xl font-extrabold tracking-wider"
                inputMode="numeric"
                autocomplete="off"
                required
                aria-invalid={problem ? "true" : undefined}
                aria-describedby={problem && "problem"}
              />
              {problem && <p id="problem" class="notice" role="alert">{problem}</p>}
              <p class="text-sm text-muted">
                Did someone else send you this link or the code? Then stop: they would get your record.
              </p>
              <p class="flex flex-wrap gap-3">
                <button type="submit" class="btn-main">Pair this device</button>
                <a class="btn" href="/">Cancel</a>
              </p>
            </form>
          )}
      </div>
    </Layout>
  );
}
