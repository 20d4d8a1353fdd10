/** A small app with islands, which bundles them when run with the argument `build`. */
import dev from "$fresh/dev.ts";
import { createHandler } from "$fresh/server.ts";
import * as counter from "./islands/Counter.tsx";
import * as home from "./routes/index.tsx";
import { SPECIAL_ROUTES } from "./special.ts";

await dev(import.meta.url, "./main.ts");
const handler = await createHandler({
  routes: { ...SPECIAL_ROUTES, "./routes/index.tsx": home },
  islands: { "./islands/Counter.tsx": counter },
  baseUrl: import.meta.url,
});
Deno.serve({ hostname: "127.0.0.1", port: 0 }, handler);
