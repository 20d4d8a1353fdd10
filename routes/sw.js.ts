import type { Handlers } from "$fresh/server.ts";
import { assetUrl, releaseId } from "../server/http/assets.ts";

/** A service worker needs one lasting URL at the root. Its text changes with each release, which installs it anew. */
export const handler: Handlers = {
  GET: (): Response =>
    new Response(`const RELEASE = "${releaseId()}";\nimportScripts("${assetUrl("service.worker.js")}");\n`, {
      headers: { "content-type": "text/javascript; charset=utf-8", "cache-control": "public, no-cache" },
    }),
};
