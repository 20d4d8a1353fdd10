/** Serves the built app. It bundles nothing and writes only to KV, so that it can run on Deno Deploy. */
import { createHandler } from "$fresh/server.ts";
import config from "./fresh.config.ts";
import manifest from "./fresh.gen.ts";
import { releaseId, serveAsset } from "./server/http/assets.ts";
import { REMINDER_SCHEDULE, sendReminders } from "./server/player/alerts/reminders.ts";
import { listen } from "./server/process/listen.ts";
import { authority, orExit } from "./server/process/lifecycle.ts";
import { openServices } from "./server/process/services.ts";
import { readSettings } from "./server/process/settings.ts";

const starting = orExit(async () => {
  const settings = readSettings();
  const name = `Color Match (release ${releaseId()})`;
  const services = await openServices(settings);
  const handle = await createHandler(manifest, config);
  const port = listen(settings, (request, info) => serveAsset(request) ?? handle(request, info));
  console.log(`${name} is listening on http://${authority(settings.host, port)}/`);
  return services;
});

// Deno Deploy finds a schedule only at the top level, and only before the server listens.
Deno.cron("Daily reminders", REMINDER_SCHEDULE, async () => {
  const { db, alerts } = await starting;
  await sendReminders(db, alerts);
});

await starting;
