import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import * as v from "valibot";
import { Layout } from "../../components/site/Layout.tsx";
import { QrCode } from "../../components/site/QrCode.tsx";
import { parseWith, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { createLink, LINK_MINUTES } from "../../store/player/devices.ts";

interface Invitation {
  url: string;
  code: string;
}

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Invitation, RequestState> = {
  GET: () => redirect("/stats#devices"),
  async POST(req, ctx) {
    parseWith(v.object({ action: v.literal("create") }), Object.fromEntries(await readForm(req)));
    const { secret, code } = await createLink(ctx.state.db, await ctx.state.caller.player());
    return ctx.render({ url: `${ctx.state.origin}/link/${secret}`, code });
  },
};

export default function InvitationPage({ data: { url, code } }: PageProps<Invitation>): JSX.Element {
  return (
    <Layout title="Play on another device" section="/stats">
      <h1 class="title">Play on another device</h1>
      <p class="mb-5 mt-1 text-muted">
        The two records become one, and neither loses a game. The link works once, for {LINK_MINUTES} minutes.
      </p>
      <ol class="grid gap-5 sm:grid-cols-2">
        <li class="card flex flex-col items-center gap-3">
          <h2 class="heading self-start">1. Scan this, or open the link</h2>
          <QrCode text={url} label="A QR code of the link below" />
          <p class="select-all break-all rounded-lg bg-well px-3 py-2 font-mono text-sm" data-link>{url}</p>
        </li>
        <li class="card flex flex-col gap-3">
          <h2 class="heading">2. Type this code there</h2>
          <p
            class="my-auto rounded-xl border-2 border-ink bg-accent py-5 text-center text-5xl font-extrabold tabular-nums tracking-wider text-on-accent"
            data-code
          >
            {`${code.slice(0, 3)} ${code.slice(3)}`}
          </p>
          <p class="text-sm text-muted">
            Keep it to yourself. Whoever has both the link and the code can see, change and delete your
            record.
          </p>
          <a class="btn" href="/stats">Back to my stats</a>
        </li>
      </ol>
    </Layout>
  );
}
