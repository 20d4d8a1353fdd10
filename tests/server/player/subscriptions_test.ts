/** Which subscriptions are taken, and how long one lasts. */
import { assert, assertEquals } from "@std/assert";
import { mayPostTo, parseOrigins } from "../../../server/player/alerts/origins.ts";
import { PushService } from "../../support/push.ts";
import { assertRefused, link, report, smallGame } from "../support.ts";
import { openAlerts, TURN, turnOf } from "./alerts.ts";
import { newKey, signedIn, signIn } from "./support.ts";

Deno.test("an endpoint is at a browser's push service or at a listed origin", () => {
  const origins = parseOrigins(" HTTPS://Push.Example/ ,, http://[::1]:81");
  assertEquals(origins, ["https://push.example", "http://[::1]:81"]);
  const cases = {
    "https://fcm.googleapis.com/fcm/send/a": true,
    "https://updates.push.services.mozilla.com/wpush/v2/a": true,
    "https://web.push.apple.com/a": true,
    "https://wns2-par02p.notify.windows.com/w/?token=a": true,
    "https://push.example/a": true,
    "http://push.example/a": false,
    "https://push.example:444/a": false,
    "https://ana@push.example/a": false,
    "blob:https://push.example/a": false,
    "http://fcm.googleapis.com/a": false,
    "https://fcm.googleapis.com:444/a": false,
    "https://fcm.googleapis.com.example/a": false,
    "https://example/web.push.apple.com": false,
    "push.example": false,
  };
  for (const [endpoint, allowed] of Object.entries(cases)) {
    assertEquals(mayPostTo(endpoint, origins), allowed, endpoint);
  }
});

Deno.test("a subscription that could not be used is refused, and nothing is stored", async () => {
  await using site = await openAlerts();
  await using unlisted = new PushService();
  const me = site.app.client(), good = site.push.inbox().subscription, { endpoint, keys } = good;
  for (
    const subscription of [
      undefined,
      null,
      { endpoint },
      unlisted.inbox().subscription,
      { keys, endpoint: endpoint + "a".repeat(2048) },
      { endpoint, keys: { ...keys, auth: "short" } },
      { endpoint, keys: { ...keys, p256dh: "B" + "A".repeat(86) } },
      { endpoint, keys: { ...keys, p256dh: "not base64!" } },
    ]
  ) {
    await assertRefused(
      me.post("/api/push", { subscription }),
      422,
      "bad_subscription",
      /endpoint|keys|sends no alerts/,
    );
  }
  await assertRefused(me.post("/api/push/reminder", { hour: 9 }), 422, "not_subscribed", /Turn them on/);
  await assertRefused(me.post("/api/push/reminder", { hour: 24 }), 400, "bad_request", /hour/);
  assertEquals(await site.app.dump(), []);
});

Deno.test("a subscription follows its device through pairing and signing in, and each device gets the alert", async () => {
  await using site = await openAlerts();
  const { app, push } = site, [host, paired, signing] = [app.client(), app.client(), app.client()];
  // The seat is under an ID that the pairing leaves behind.
  const { giveTurn } = await turnOf(app, paired);
  const inboxes = await Promise.all([host, paired, signing].map((client) => push.subscribe(client)));
  await link(host, paired);
  await signIn(signing, await newKey(host));
  // A browser that has lost its cookie may bring the same subscription again.
  await (await signedIn(app, await newKey(host))).json("/api/push", {
    subscription: inboxes[0].subscription,
  });
  await giveTurn().then(site.settled);
  assertEquals(inboxes.map((inbox) => inbox.take()), [[TURN], [TURN], [TURN]]);

  await report(host, smallGame(0));
  const { endpoint, keys } = inboxes[0].subscription, file = await host.text("/api/export");
  assert([endpoint, keys.auth, keys.p256dh].every((secret) => !file.includes(secret)));
});

Deno.test("alerts end when they are turned off, and with a sign-out, a switch of players or a deletion", async () => {
  await using site = await openAlerts();
  const { app, push } = site, me = app.client(), key = await newKey(me), { giveTurn } = await turnOf(app, me);
  const others = [];
  while (others.length < 4) others.push(await signedIn(app, key));
  const [off, out, switched] = others;
  const inboxes = await Promise.all([me, ...others].map((client) => push.subscribe(client)));
  const told = async () => {
    await giveTurn().then(site.settled);
    return inboxes.map((inbox) => inbox.take().length);
  };
  await off.json("/api/push/off", {});
  await out.submit("/player/sign-out");
  await signIn(switched, await newKey(app.client()));
  assertEquals(await told(), [1, 0, 0, 0, 1]);
  await me.submit("/stats/sign-out");
  assertEquals(await told(), [1, 0, 0, 0, 0]);
  await me.submit("/stats/delete", { confirm: "delete" });
  assert(!Deno.inspect(await app.dump(), { depth: 9, iterableLimit: 999 }).includes(push.origin));
});
