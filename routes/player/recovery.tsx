import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import * as v from "valibot";
import { News } from "../../components/player/News.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import { makeRecoveryKey } from "../../engine/player/recovery-key.ts";
import { CopyKey } from "../../islands/Player.tsx";
import { parseWith, readForm } from "../../server/http/body.ts";
import { redirect, unstored } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { ticketPrefix } from "../../server/player/overview.ts";
import { holdsKey, setRecoveryKey } from "../../store/player/credentials.ts";
import { say } from "../../words/say.ts";

interface NewKey {
  text: string;
  /** Every other device, passkey and key has ended. */
  alone: boolean;
}

const Form = v.object({ ticket: v.string(), alone: v.optional(v.string()) });

export const config: RouteConfig = { csp: true };

export const handler: Handlers<NewKey, RequestState> = {
  GET: () => redirect("/player"),

  /** The same form gives the same key, so that a double tap or a reload never ends a key that was written down. */
  async POST(req, ctx) {
    const { db, caller } = ctx.state, form = parseWith(Form, Object.fromEntries(await readForm(req)));
    const alone = form.alone !== undefined, visitor = await caller.visitor();
    const text = makeRecoveryKey(await caller.secretFrom(`${form.ticket} ${alone}`));
    if (!holdsKey(visitor, { kind: "recovery", text })) {
      if (!form.ticket.startsWith(ticketPrefix(visitor))) return redirect("/player?done=outdated", 303);
      await setRecoveryKey(db, visitor, text, alone);
    }
    return unstored(await ctx.render({ text, alone }));
  },
};

export default function RecoveryKeyPage({ data: { text, alone } }: PageProps<NewKey>): JSX.Element {
  return (
    <Layout title={say.player.yourKey}>
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">{say.player.yourKey}</h1>
        {alone && <News>{say.player.keysReplaced}</News>}
        <p>{say.player.writeDown}</p>
        <p
          class="select-all rounded-2xl border-2 border-ink bg-accent px-3 py-5 text-center font-mono text-2xl font-bold leading-relaxed text-on-accent"
          dir="ltr"
          translate={false}
          data-recovery-key
        >
          <span class="inline-block">{text.slice(0, 15)}</span>
          <span class="inline-block">{text.slice(15)}</span>
        </p>
        <CopyKey text={text} />
        <p class="text-sm text-muted">
          {say.player.keyUse}
        </p>
        <a class="btn-main" href="/player">{say.player.keySaved}</a>
      </div>
    </Layout>
  );
}
