import { createHandler } from "$fresh/server.ts";
import config from "./fresh.config.ts";
import manifest from "./fresh.gen.ts";
import { serveAsset } from "./server/assets.ts";

const handle = await createHandler(manifest, config);
Deno.serve(
  { hostname: Deno.env.get("HOST") ?? "127.0.0.1", port: Number(Deno.env.get("PORT") ?? 8000) },
  (request, info) => serveAsset(request) ?? handle(request, info),
);
