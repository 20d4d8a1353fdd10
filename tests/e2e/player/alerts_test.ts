import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { until } from "../../support/device.ts";
import { assertFits } from "../../support/layout.ts";
import { type Inbox, PushService } from "../../support/push.ts";
import { openTable, PHONE, playQuickly, sitDown } from "../tables/support.ts";

/** A browser's own push service is out of reach, so the page is given the inbox's subscription. */
function subscribeAt(page: Page, { subscription }: Inbox) {
  return page.addInitScript((json) => {
    const own = { ...json, unsubscribe: () => Promise.resolve(delete localStorage.subscribed) };
    Object.assign(PushManager.prototype, {
      getSubscription: () => Promise.resolve(localStorage.subscribed ? own : null),
      subscribe: () => Promise.resolve(localStorage.subscribed = "yes").then(() => own),
    });
    const { requestPermission } = Notification;
    Notification.requestPermission = () => {
      localStorage.asked = "yes";
      return requestPermission();
    };
  }, subscription);
}

browserTest(
  "a tap turns alerts on, and the service worker shows the latest of a table and opens its page",
  async ({ page: ana, context, server, url, newPlayer }) => {
    await using push = new PushService();
    await server.restart({ PUSH_ORIGINS: push.origin });
    const inbox = push.inbox(), ben = await newPlayer();
    await context.grantPermissions(["notifications"]);
    await subscribeAt(ana, inbox);
    const link = await openTable(ana, ["human", "human"]), path = new URL(link).pathname;
    await ana.evaluate(() => navigator.serviceWorker.ready);
    assertEquals(await ana.evaluate(() => localStorage.asked), undefined);
    await ana.getByLabel("Alert me when it is my turn").check();
    await ana.waitForSelector('[data-alerts="on"]');

    await ana.goto("/player");
    await ana.getByLabel("Remind me of the daily board").selectOption("20");
    await ana.waitForSelector('[data-alerts="on"]');
    await ana.reload();
    assertEquals(await ana.getByLabel("Remind me of the daily board").inputValue(), "20");
    await assertAccessible(ana);
    await assertFits(ana);

    await sitDown(ben, link, "Ben");
    await ben.waitForSelector('[data-present="false"]');
    // Ana's page is elsewhere, so her moves are sent for her.
    const elsewhere = { url: () => link, request: ana.request } as Page;
    for (const seat of [1, 0]) await playQuickly([elsewhere, ben], ({ turn }) => turn === seat);
    await until(() => inbox.deliveries.length > 0);

    const [worker] = context.serviceWorkers(), devtools = await context.newCDPSession(ana);
    const registered = Promise.withResolvers<string>();
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) registered.resolve(first.registrationId);
    });
    await devtools.send("ServiceWorker.enable");
    const registrationId = await registered.promise, { alert } = inbox.deliveries[0];
    const shown = () =>
      worker.evaluate<string[]>("registration.getNotifications().then((all) => all.map((n) => n.title))");
    async function deliver(title: string) {
      const data = JSON.stringify({ ...alert, title });
      // Chromium drops a notification that it is asked about while it is still putting it on show.
      await until(async () => {
        await devtools.send("ServiceWorker.deliverPushMessage", { origin: url, registrationId, data });
        await ana.waitForTimeout(200);
        return (await shown()).includes(title);
      });
    }
    await deliver("An older alert");
    await deliver(alert.title);
    assertEquals(await shown(), ["Your turn in Azool"]);

    // Only a person's tap may open a window, so the call is noted instead.
    const opened = await worker.evaluate(`new Promise(async (resolve) => {
      clients.openWindow = resolve;
      const [notification] = await registration.getNotifications();
      dispatchEvent(new NotificationEvent("notificationclick", { notification }));
    })`);
    assertEquals(opened, path);
    await deliver("A later alert");
    await ana.goto(link);
    await until(async () => (await shown()).length === 0);

    const endpoint = async () => (await (await ana.request.get("/api/push")).json()).endpoint;
    await ana.getByRole("button", { name: "More" }).click();
    await ana.waitForSelector('[data-alerts="on"]');
    await ana.getByLabel("Alert me when it is my turn").uncheck();
    await until(async () => await endpoint() === null);

    // The choice that a release stored is kept.
    await ana.evaluate(() => {
      localStorage["color-match:table-options"] = '{"v":1,"at":1,"value":{"reactions":true,"notify":true}}';
    });
    await ana.reload();
    await until(async () => await endpoint() === inbox.subscription.endpoint);
  },
  PHONE,
);

browserTest(
  "an iPhone is shown the way to the Home Screen, and a blocked browser is told so",
  async ({ page, newPlayer }) => {
    const iPhone = await newPlayer({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)" });
    await iPhone.addInitScript("delete globalThis.PushManager");
    await openTable(iPhone, ["human", "human"]);
    await iPhone.evaluate(() => navigator.serviceWorker.ready);
    await iPhone.getByLabel("Alert me when it is my turn").click();
    await iPhone.getByText("Add to Home Screen").waitFor();
    await assertFits(iPhone);

    await page.addInitScript('Object.defineProperty(Notification, "permission", { value: "denied" })');
    await page.goto("/player");
    await page.getByText("Your browser blocks notifications").waitFor();
    await page.getByLabel("Alerts on this device").click();
    await page.waitForSelector('[data-alerts="off"] input:not(:checked)');
  },
  PHONE,
);
