import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { DuelPicture } from "../../components/duel/layers.tsx";
import { KeysCard } from "../../components/site/KeysCard.tsx";
import { Layout } from "../../components/site/Layout.tsx";
import RulesExit from "../../islands/RulesExit.tsx";
import { say } from "../../words/say.ts";

export const config: RouteConfig = { csp: true };

/** One game, further on at each rule. */
const STEPS = [
  ["start", "17/"],
  ["pick", "17/3253043"],
  ["wall", "17/3253043524523123413"],
  ["end", "17/32530435245231234132501503"],
] as const;

const KEYS = ["digits", "cursor", "step"] as const;

export default function DuelRules({ url }: PageProps): JSX.Element {
  return (
    <Layout title={say.duelRules.title} description={say.duelRules.description}>
      <h1 class="title mb-4">{say.duelRules.title}</h1>
      <ol class="mb-6 grid gap-3 sm:grid-cols-2">
        {STEPS.map(([step, game]) => (
          <li key={step} class="card flow-root">
            <div class="float-left mb-1 me-4 w-24 rtl:float-right">
              <DuelPicture game={game} />
            </div>
            <h2 class="heading">{say.duelRules.steps[step].title}</h2>
            <p class="text-muted">{say.duelRules.steps[step].text}</p>
          </li>
        ))}
      </ol>
      <RulesExit kind="duel" query={url.search} />
      <KeysCard rows={KEYS.map((row) => [say.duelRules.keys[row].keys, say.duelRules.keys[row].action])} />
    </Layout>
  );
}
