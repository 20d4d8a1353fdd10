/** Serves the built app. It bundles nothing and writes only to KV, so that it can run on Deno Deploy. */
import { createHandler } from "$fresh/server.ts";
import config from "./fresh.config.ts";
import manifest from "./fresh.gen.ts";
import { releaseId, serveAsset } from "./server/http/assets.ts";
import { listen } from "./server/process/listen.ts";
import { authority, orExit } from "./server/process/lifecycle.ts";
import { openServices } from "./server/process/services.ts";
import { readSettings } from "./server/process/settings.ts";

await orExit(async () => {
  const settings = readSettings();
  const name = `Color Match (release ${releaseId()})`;
  await openServices(settings);
  const handle = await createHandler(manifest, config);
  const port = listen(settings, (request, info) => serveAsset(request) ?? handle(request, info));
  console.log(`${name} is listening on http://${authority(settings.host, port)}/`);
});
