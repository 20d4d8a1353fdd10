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
const NEWS = new Map([
  ["signed-in", "You are signed in."],
  ["passkey", "Your passkey is ready."],
  ["device-removed", "That device is signed out."],
  ["key-removed", "That key has stopped working."],
  ["others-out", "Your other devices are signed out."],
  ["outdated", "That page was out of date, so nothing was changed."],
]);

function Passkeys({ keys }: Overview): JSX.Element {
  const passkeys = keys.filter(({ kind }) => kind === "passkey");
  return (
    <section id="passkeys" class="card flex flex-col gap-3">
      <h2 class="heading">Passkeys</h2>
      <p class="text-sm text-muted">
        A passkey signs you in the way you unlock your device: with your face, your finger or your PIN.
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
      <h2 class="heading">Recovery key</h2>
      <p class="text-sm text-muted">
        A recovery key is a long code that you write down. Type it on any device to sign in.
      </p>
      <KeyList keys={own} />
      <form class="flex flex-col gap-2" method="post" action="/player/recovery">
        <input type="hidden" name="ticket" value={ticket} />
        <button type="submit" class="btn py-1">
          {own.length > 0 ? "Make a new key" : "Make a recovery key"}
        </button>
        {own.length > 0 && (
          <p class="text-sm text-muted">When you make a new key, the old one stops working.</p>
        )}
      </form>
    </section>
  );
}

function SignOutOthers({ keys, ticket }: Overview): JSX.Element {
  const summary = "Sign out the others";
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
          Did you lose a device, or has someone seen your key? Then replace your keys too, so that nobody can
          get back in. Your passkeys and your old key will stop working, and you will get a new key.
        </p>
        <input type="hidden" name="ticket" value={ticket} />
        <button type="submit" class="btn py-1">Just sign them out</button>
        <button type="submit" class="btn-danger py-1" formaction="/player/recovery" name="alone" value="yes">
          Sign them out and replace my keys
        </button>
      </form>
    </details>
  );
}

function Devices(overview: Overview): JSX.Element {
  const { devices, keys } = overview;
  return (
    <section id="devices" class="card flex flex-col gap-3">
      <h2 class="heading">Your devices</h2>
      <DeviceList devices={devices} />
      <form method="post" action="/link">
        <button type="submit" class="btn w-full py-1" name="action" value="create">
          Play on another device
        </button>
      </form>
      {devices.length > 1 && <SignOutOthers {...overview} />}
      {(devices.length > 1 || keys.length > 0) && (
        <details>
          <summary class="w-fit cursor-pointer py-2 font-bold">Sign out of this device</summary>
          <form class="flex flex-col gap-3" method="post" action="/player/sign-out">
            <p class="text-sm">
              This device will forget you, and any games that you have not finished on it. {keys.length > 0
                ? "To come back, you will need your passkey or your recovery key."
                : "To come back, you will need your other device."}
            </p>
            <LeavingButton label="Yes, sign out" look="btn-danger" />
          </form>
        </details>
      )}
    </section>
  );
}

export default function PlayerPage({ data: overview, url }: PageProps<Overview>): JSX.Element {
  const news = NEWS.get(url.searchParams.get("done") ?? ""), kept = overview.keys.length > 0;
  const title = kept ? "Your player" : "Keep your player";
  return (
    <Layout title={title}>
      <div class="flex flex-col gap-5">
        <div>
          <h1 class="title">{title}</h1>
          <p class="mt-1 text-muted" data-kept={kept}>
            {kept
              ? "Your games, groups and tables are safe. Sign in on any device, and they will be there."
              : "Make a passkey or a recovery key, so that you never lose your games, groups and tables. You need no email and no password."}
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
              <h2 class="heading">Alerts</h2>
              <Alerts />
            </section>
            <Devices {...overview} />
            <a class="link self-center py-2" href="/sign-in">
              {kept ? "Sign in as someone else" : "Played before? Sign in"}
            </a>
          </div>
        </div>
        <p class="text-sm text-muted">
          If you write to the owner of this site about your games, give them this ID:{" "}
          <code class="break-all" translate={false} data-player-id>{overview.id}</code>
        </p>
      </div>
      <SharePalette />
    </Layout>
  );
}
