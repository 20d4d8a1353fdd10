import { assertEquals } from "@std/assert";
import { answerTo, request } from "../../../browser/site/request.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";

Deno.test("the server's answer and its refusal arrive as such", async () => {
  using app = await openApp();
  using _device = new Device(app.client());
  const made = await request("/api/groups", { title: "Class", name: "Ada" });
  const { id } = made.answer;
  const { version } = await answerTo(`/api/groups/${id}`);
  assertEquals(await request(`/api/groups/${id}?unless=${version}`), {
    state: "answered",
    answer: undefined,
  });
  const { state, status, code } = await request(`/api/groups/${id}/join`, { name: "x".repeat(99) });
  assertEquals([state, status, code], ["refused", 422, "bad_name"]);
});

Deno.test("anything else is to be tried later, with the wait that was asked for", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  const ours = (status: number, headers = {}) => () =>
    Response.json({ error: { code: "busy", message: "In English.", text: "Busy." } }, { status, headers });
  const cases = {
    "a captive portal": [() => new Response("<h1>Sign in to this network</h1>"), 0],
    "a proxy's page": [() => new Response("Bad request", { status: 400 }), 0],
    "a proxy's JSON": [() => Response.json({ error: "Forbidden" }, { status: 403 }), 0],
    "a proxy's wait": [() => new Response("Down", { status: 503, headers: { "retry-after": "5" } }), 5000],
    "a lost network": [() => Promise.reject(new TypeError("Failed to fetch")), 0],
    "a slow upload": [ours(408), 0],
    "the rate limit": [ours(429, { "retry-after": "7" }), 7000],
    "a failure": [ours(500), 0],
  };
  for (const [name, [intercept, wait]] of Object.entries(cases)) {
    device.intercept = intercept;
    const { state, retryAfterMs } = await request("/api/progress");
    assertEquals([state, retryAfterMs], ["later", wait], name);
  }
});

Deno.test("an answer that never ends is given up at the deadline", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  device.intercept = () => new Response(new ReadableStream());
  // The deadline's own timer does not keep Deno running.
  const awake = setInterval(() => {}, 1000);
  const { state } = await request("/api/progress", undefined, { deadlineMs: 5 });
  clearInterval(awake);
  assertEquals(state, "later");
});
