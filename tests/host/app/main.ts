/** A small app with islands, which bundles them when run with the argument `build`. */
import dev from "$fresh/dev.ts";
import { start } from "$fresh/server.ts";
import * as counter from "./islands/Counter.tsx";
import * as app from "./routes/_app.tsx";
import * as home from "./routes/index.tsx";

await dev(import.meta.url, "./main.ts");
await start({
  routes: { "./routes/_app.tsx": app, "./routes/index.tsx": home },
  islands: { "./islands/Counter.tsx": counter },
  baseUrl: import.meta.url,
}, { server: { hostname: "127.0.0.1", port: 0 } });
