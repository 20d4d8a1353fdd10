/** The files that every app must have. */
import type { FreshContext } from "$fresh/server.ts";
import { h } from "preact";
import * as app from "./routes/_app.tsx";

export const SPECIAL_ROUTES = {
  "./routes/_app.tsx": app,
  "./routes/_404.tsx": { default: () => h("p", null, "Not found") },
  "./routes/_500.tsx": { default: () => h("p", null, "A fault") },
  "./routes/_middleware.ts": { handler: (_request: Request, ctx: FreshContext) => ctx.next() },
};
