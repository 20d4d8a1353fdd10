import type { FreshContext, Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { News } from "../components/player/News.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { InputError } from "../engine/errors.ts";
import { LeavingButton, PasskeySignIn } from "../islands/Player.tsx";
import { formText, readForm } from "../server/http/body.ts";
import { parseNextPath } from "../server/http/next-path.ts";
import { redirect, unstored } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { signInByRecoveryKey } from "../server/player/sign-in.ts";
import { isKept } from "../store/player/players.ts";
import { sayRefusal } from "../server/http/failures.ts";
import { say } from "../words/say.ts";

type Field = "key" | "link";

interface Refusal {
  field: Field;
  typed: string;
  message: string;
}

interface Prompt {
  next?: string;
  /** This browser belongs to a kept player, so signing in switches. */
  kept: boolean;
  refusal?: Refusal;
}

type Context = FreshContext<RequestState, Prompt>;

const SIGNED_IN = "/player?done=signed-in";

const nextOf = (ctx: Context): string | undefined => parseNextPath(ctx.url.searchParams.get("next"));
const queryOf = (next?: string): string => next ? `?${new URLSearchParams({ next })}` : "";

async function show(ctx: Context, refusal?: Refusal, status = 200): Promise<Response> {
  const prompt = { next: nextOf(ctx), kept: isKept(await ctx.state.caller.player()), refusal };
  return unstored(await ctx.render(prompt, { status }));
}

/** An app on a phone's home screen cannot be sent a link, so one can be pasted. */
function openLink(ctx: Context, typed: string): Response | Promise<Response> {
  const secret = /\blink\/([0-9a-f]{32})/.exec(typed.toLowerCase())?.[1];
  if (secret) return redirect(`/link/${secret}${queryOf(nextOf(ctx))}`, 303);
  const message = say.signIn.notALink;
  return show(ctx, { field: "link", typed, message }, 422);
}

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Prompt, RequestState> = {
  GET: (_req, ctx) => show(ctx),

  async POST(req, ctx) {
    const next = nextOf(ctx), form = await readForm(req), typed = formText(form, "key");
    if (form.has("link")) return openLink(ctx, formText(form, "link"));
    try {
      const { done } = await signInByRecoveryKey(ctx.state, typed);
      return redirect(next ?? (done ? SIGNED_IN : "/stats"), 303);
    } catch (error) {
      if (!(error instanceof InputError && error.code === "bad_key")) throw error;
      return show(ctx, { field: "key", typed, message: sayRefusal(error) }, 403);
    }
  },
};

function CodeField({ name, label, refusal }: { name: Field; label: string; refusal?: Refusal }): JSX.Element {
  const own = refusal?.field === name ? refusal : undefined;
  return (
    <>
      <input
        class="field w-full font-mono"
        dir="ltr"
        name={name}
        value={own?.typed.slice(0, 200)}
        required
        autocomplete="off"
        autocapitalize={name === "key" ? "characters" : "none"}
        spellcheck={false}
        enterkeyhint="go"
        autofocus={Boolean(own)}
        aria-label={label}
        aria-invalid={own && true}
        aria-describedby={own && "problem"}
      />
      {own && <p id="problem" class="text-sm font-bold text-bad" role="alert">{own.message}</p>}
    </>
  );
}

export default function SignInPage({ data: { next, kept, refusal }, url }: PageProps<Prompt>): JSX.Element {
  const action = `/sign-in${queryOf(next)}`;
  return (
    <Layout title={say.signIn.title}>
      <div class="mx-auto flex max-w-md flex-col gap-4">
        {url.searchParams.get("done") === "signed-out" && !kept && <News>{say.signIn.signedOut}</News>}
        <div>
          <h1 class="title">{say.signIn.title}</h1>
          <p class="mt-1 text-muted">
            {kept ? say.signIn.aboutSwitching : say.signIn.about}
          </p>
        </div>
        <PasskeySignIn next={next ?? SIGNED_IN} />
        <form class="card flex flex-col gap-3" method="post" action={action}>
          <h2 class="heading">{say.signIn.typeKey}</h2>
          <CodeField name="key" label={say.player.recoveryKey} refusal={refusal} />
          <LeavingButton label={say.signIn.submit} look="btn" />
        </form>
        <form class="card flex flex-col gap-3" method="post" action={action}>
          <h2 class="heading">{say.signIn.askDevice}</h2>
          <p class="text-sm text-muted">
            {say.signIn.askDeviceAbout}
          </p>
          <CodeField name="link" label={say.signIn.deviceLink} refusal={refusal} />
          <button type="submit" class="btn">{say.signIn.openLink}</button>
        </form>
        <a class="link self-center py-2" href={next ?? "/"}>
          {next ? say.signIn.goBack : say.signIn.justPlay}
        </a>
      </div>
    </Layout>
  );
}
