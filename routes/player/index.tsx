import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import * as v from "valibot";
import { DeviceList, KeyList } from "../../components/player/lists.tsx";
import { News } from "../../components/player/News.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import Alerts from "../../islands/Alerts.tsx";
import { AddPasskey, LeavingButton, SharePalette } from "../../islands/Player.tsx";
import { parseWith, readForm } from "../../server/http/body.ts";
import { redirect } from "../../server/http/responses.ts";
import type { RequestState } from "../../server/http/state.ts";
import { handleOf, type Overview, readOverview } from "../../server/player/overview.ts";
import { removeKey } from "../../store/player/credentials.ts";
import { signOutOthers } from "../../store/player/devices.ts";
import { say } from "../../words/say.ts";

const Removal = v.object({ remove: v.picklist(["device", "key"]), handle: v.string() });

export const config: RouteConfig = { csp: true };

export const handler: Handlers<Overview, RequestState> = {
  GET: async (_req, ctx) => ctx.render(await readOverview(ctx.state)),

  async POST(req, { state: { db, caller } }) {
    const { remove, handle } = parseWith(Removal, Object.fromEntries(await readForm(req)));
    const visitor = await caller.visitor();
    if (remove === "device") await signOutOthers(db, visitor, (device) => handleOf(device) === handle);
    else await removeKey(db, visitor, ({ id }) => handleOf(id) === handle);
    return redirect(`/player?done=${remove}-removed`, 303);
  },
};

/** What `?done=` reports, after a form. */
function newsOf(done: string | null): string | undefined {
  return new Map<string | null, string>([
    ["signed-in", say.player.signedIn],
    ["passkey", say.player.passkeyMade],
    ["device-removed", say.player.deviceRemoved],
    ["key-removed", say.player.keyRemoved],
    ["others-out", say.player.othersOut],
    ["outdated", say.player.outdated],
  ]).get(done);
}

function Passkeys({ keys }: Overview): JSX.Element {
  const passkeys = keys.filter(({ kind }) => kind === "passkey");
  return (
    <section id="passkeys" class="card flex flex-col gap-3">
      <h2 class="heading">{say.player.passkeys}</h2>
      <p class="text-sm text-muted">
        {say.player.passkeysAbout}
      </p>
      <KeyList keys={passkeys} />
      <AddPasskey first={passkeys.length === 0} />
    </section>
  );
}

function RecoveryKey({ keys, ticket }: Overview): JSX.Element {
  const own = keys.filter(({ kind }) => kind === "recovery");
  return (
    <section id="recovery" class="card flex flex-col gap-3">
      <h2 class="heading">{say.player.recoveryKey}</h2>
      <p class="text-sm text-muted">
        {say.player.recoveryAbout}
      </p>
      <KeyList keys={own} />
      <form class="flex flex-col gap-2" method="post" action="/player/recovery">
        <input type="hidden" name="ticket" value={ticket} />
        <button type="submit" class="btn py-1">
          {own.length > 0 ? say.player.makeNewKey : say.player.makeKey}
        </button>
        {own.length > 0 && <p class="text-sm text-muted">{say.player.oldKeyStops}</p>}
      </form>
    </section>
  );
}

function SignOutOthers({ keys, ticket }: Overview): JSX.Element {
  const summary = say.player.signOutOthers;
  if (keys.length === 0) {
    return (
      <form method="post" action="/stats/sign-out">
        <button type="submit" class="btn w-full py-1">{summary}</button>
      </form>
    );
  }
  return (
    <details>
      <summary class="w-fit cursor-pointer py-2 font-bold">{summary}</summary>
      <form class="flex flex-col gap-3" method="post" action="/stats/sign-out">
        <p class="text-sm">
          {say.player.othersAbout}
        </p>
        <input type="hidden" name="ticket" value={ticket} />
        <button type="submit" class="btn py-1">{say.player.othersOnly}</button>
        <button type="submit" class="btn-danger py-1" formaction="/player/recovery" name="alone" value="yes">
          {say.player.othersAndKeys}
        </button>
      </form>
    </details>
  );
}

function Devices(overview: Overview): JSX.Element {
  const { devices, keys } = overview;
  return (
    <section id="devices" class="card flex flex-col gap-3">
      <h2 class="heading">{say.player.devices}</h2>
      <DeviceList devices={devices} />
      <form method="post" action="/link">
        <button type="submit" class="btn w-full py-1" name="action" value="create">
          {say.player.anotherDevice}
        </button>
      </form>
      {devices.length > 1 && <SignOutOthers {...overview} />}
      {(devices.length > 1 || keys.length > 0) && (
        <details>
          <summary class="w-fit cursor-pointer py-2 font-bold">{say.player.signOut}</summary>
          <form class="flex flex-col gap-3" method="post" action="/player/sign-out">
            <p class="text-sm">
              {say.player.signOutAbout}{"  "}
              {keys.length > 0 ? say.player.backByKey : say.player.backByDevice}
            </p>
            <LeavingButton label={say.player.signOutConfirm} look="btn-danger" />
          </form>
        </details>
      )}
    </section>
  );
}

export default function PlayerPage({ data: overview, url }: PageProps<Overview>): JSX.Element {
  const news = newsOf(url.searchParams.get("done")), kept = overview.keys.length > 0;
  const title = kept ? say.player.title : say.player.keepTitle;
  return (
    <Layout title={title}>
      <div class="flex flex-col gap-5">
        <div>
          <h1 class="title">{title}</h1>
          <p class="mt-1 text-muted" data-kept={kept}>
            {kept ? say.player.safe : say.player.unsafe}
          </p>
        </div>
        {news && <News>{news}</News>}
        <div class="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
          <div class="flex flex-col gap-5">
            <Passkeys {...overview} />
            <RecoveryKey {...overview} />
          </div>
          <div class="flex flex-col gap-5">
            <section id="alerts" class="card flex flex-col gap-1">
              <h2 class="heading">{say.alerts.heading}</h2>
              <Alerts />
            </section>
            <Devices {...overview} />
            <a class="link self-center py-2" href="/sign-in">
              {kept ? say.player.someoneElse : say.signIn.playedBefore}
            </a>
          </div>
        </div>
        <p class="text-sm text-muted">
          {say.player.id({
            id: overview.id,
            shown: (id) => <code class="break-all" translate={false} data-player-id>{id}</code>,
          })}
        </p>
      </div>
      <SharePalette />
    </Layout>
  );
}
