import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import * as v from "valibot";
import { Layout } from "../../components/site/Layout.tsx";
import { QrCode } from "../../components/site/QrCode.tsx";
import { SharePalette } from "../../islands/Player.tsx";
import { formText, parseWith, readForm } from "../../server/http/body.ts";
import { parseNextPath } from "../../server/http/next-path.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { createLink, LINK_MINUTES } from "../../store/player/links.ts";
import { say } from "../../words/say.ts";

interface Invitation {
  url: string;
  code: string;
  /** The page that asked for the link, to which the other device goes on. */
  next?: string;
}

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Invitation, RequestState> = {
  GET: () => redirect("/player#devices"),
  async POST(req, ctx) {
    const form = await readForm(req);
    parseWith(v.object({ action: v.literal("create") }), Object.fromEntries(form));
    const next = parseNextPath(formText(form, "next"));
    const { secret, code } = await createLink(ctx.state.db, await ctx.state.caller.visitor());
    const query = next ? `?${new URLSearchParams({ next })}` : "";
    return ctx.render({ url: `${ctx.state.origin}/link/${secret}${query}`, code, next });
  },
};

export default function InvitationPage({ data: { url, code, next } }: PageProps<Invitation>): JSX.Element {
  return (
    <Layout title={say.signIn.pairTitle}>
      <h1 class="title">{say.signIn.pairTitle}</h1>
      <p class="mb-5 mt-1 text-muted">
        {say.signIn.pairAbout({ minutes: LINK_MINUTES })}
      </p>
      <ol class="grid gap-5 sm:grid-cols-2">
        <li class="card flex flex-col items-center gap-3">
          <h2 class="heading self-start">{say.signIn.scan}</h2>
          <QrCode text={url} label={say.signIn.qrCode} />
          <p class="select-all break-all rounded-lg bg-well px-3 py-2 font-mono text-sm" dir="ltr" data-link>
            {url}
          </p>
        </li>
        <li class="card flex flex-col gap-3">
          <h2 class="heading">{say.signIn.typeCode}</h2>
          <p
            class="my-auto rounded-xl border-2 border-ink bg-accent py-5 text-center text-5xl font-extrabold tabular-nums tracking-wider text-on-accent"
            dir="ltr"
            data-code
          >
            {`${code.slice(0, 3)} ${code.slice(3)}`}
          </p>
          <p class="text-sm text-muted">
            {say.signIn.codeSecret}
          </p>
          {next
            ? <a class="btn" href={next}>{say.signIn.goBack}</a>
            : <a class="btn" href="/stats">{say.signIn.backToStats}</a>}
        </li>
      </ol>
      <SharePalette />
    </Layout>
  );
}
