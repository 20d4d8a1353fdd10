import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";

export const config: RouteConfig = { csp: true };

export default function Privacy(): JSX.Element {
  return (
    <Layout title="Privacy" description="What Color Match stores, for how long, and how to delete it.">
      <h1 class="title">Privacy</h1>
      <p class="mt-1 text-lg text-muted">
        No account, no ads, no trackers, and nothing loaded from other sites.
      </p>
      <div class="mt-5 flex flex-col gap-4">
        <section class="card">
          <h2 class="heading">On the server</h2>
          <ul class="mt-2 list-disc space-y-2 pl-5">
            <li>Your finished games and the name you last gave, under a random ID, until you delete them.</li>
            <li>
              Your grade in Azool's practice, what you tried there and your mistakes to solve, for as long.
            </li>
            <li>
              The name you type at an online table, and the moves played there, until the table has been idle
              for 30 days. Anyone with its link can see them. A finished game stays, with its names, in the
              record of each of its players.
            </li>
            <li>
              The name you type in a group, until you leave or it has been idle for 60 days. Anyone with its
              link sees it, with your results there.
            </li>
            <li>
              If you make a key, pair a device or choose a palette: the name of each device's browser and
              system, the days on which it was added and last played, and your palette.
            </li>
            <li>
              What we need to check your passkeys and your recovery key, until you{" "}
              <a class="link" href="/player">remove them</a>. Nobody could sign in with it. Your face, finger
              and PIN never leave your device.
            </li>
            <li>
              If you turn on alerts: where your browser takes them, and the hour and time zone of your
              reminder, until you turn them off or sign out. They pass, encrypted, through your browser's push
              service.
            </li>
            <li>Your network address is counted in memory, to limit requests. It is not saved or logged.</li>
          </ul>
        </section>
        <section class="card">
          <h2 class="heading">In your browser</h2>
          <ul class="mt-2 list-disc space-y-2 pl-5">
            <li>
              A cookie that tells the server which record is yours, and a few for your time zone, your
              settings for free play and any games played without JavaScript. They last up to 400 days.
            </li>
            <li>
              Unfinished games, and results not yet sent. Safari may clear these after a week without a visit.
            </li>
          </ul>
        </section>
        <section class="card">
          <h2 class="heading">Deleting it</h2>
          <p class="mt-2">
            On the <a class="link" href="/stats">Stats page</a>{" "}
            you can download your record or delete it. Deleting also ends your keys, signs out your devices,
            takes you out of your tables and groups, and clears this browser's games. What remains is the
            daily board's nameless counts, the games in other players' records, and any backups that the
            site's owner keeps.
          </p>
        </section>
      </div>
    </Layout>
  );
}
