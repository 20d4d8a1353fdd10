import type { JSX } from "preact";
import { say } from "../../words/say.ts";

/** A game's keyboard controls. Each row is the keys, and what they do. */
export function KeysCard({ rows }: { rows: string[][] }): JSX.Element {
  return (
    <section class="card">
      <h2 class="heading">{say.site.keys}</h2>
      <dl class="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
        {rows.map(([keys, action]) => (
          <div key={keys} class="contents">
            <dt class="font-bold">
              <bdi>{keys}</bdi>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
