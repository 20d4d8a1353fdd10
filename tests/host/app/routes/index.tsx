import { Head } from "$fresh/runtime.ts";
import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import Counter from "../islands/Counter.tsx";

export const config: RouteConfig = { csp: true };

export default function Home({ url }: PageProps): JSX.Element {
  return (
    <main>
      <Head>
        <title>Counters</title>
      </Head>
      <Counter id="first" label={url.searchParams.get("label") ?? "A"} />
      <h1>-</h1>
      <Counter id="second" label="B" />
    </main>
  );
}
