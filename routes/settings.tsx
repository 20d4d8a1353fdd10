import type { RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../components/site/Layout.tsx";
import SettingsForm from "../islands/SettingsForm.tsx";

export const config: RouteConfig = { csp: true };

/** Where the header's link leads from a page that has no script running to open the settings in place. */
export default function SettingsPage(): JSX.Element {
  return (
    <Layout title="Settings" description="Theme, colors, symbols, sounds and keys.">
      <div class="mx-auto flex max-w-md flex-col gap-4">
        <h1 class="title">Settings</h1>
        <noscript>
          <p class="notice">Settings need JavaScript.</p>
        </noscript>
        <div class="card">
          <SettingsForm />
        </div>
      </div>
    </Layout>
  );
}
