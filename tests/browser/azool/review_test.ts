import { assertEquals } from "@std/assert";
import { ReviewRun } from "../../../browser/azool/review.ts";
import { transcriptUpTo, turnsOf } from "../../../engine/azool/game.ts";
import { analyze } from "../../../engine/azool/review/analysis.ts";
import { playOut } from "../../engine/azool/support.ts";
import { openApp } from "../../support/app.ts";
import { Device } from "../../support/device.ts";

Deno.test("a review studies the move on show first, then the player's own, and can be stopped, resumed and retried", async () => {
  using app = await openApp();
  using device = new Device(app.client());
  const running = new Set<BotsWorker>();
  /** Holds each of Comlink's calls until the test answers it. */
  class BotsWorker extends EventTarget {
    call?: { id: string; argumentList: { value: never }[] };
    onerror?: () => void;
    postMessage(call: BotsWorker["call"]) {
      if (!call?.argumentList) return;
      this.call = call;
      running.add(this);
    }
    terminate() {
      running.delete(this);
    }
  }
  device.define({ Worker: BotsWorker });
  const run = new ReviewRun(turnsOf(transcriptUpTo(playOut(2, "run").game.record, 3)), [1], "bots.js");
  function progress() {
    const { analyses, estimates } = run.findings.value;
    const marks = analyses.map((found, step) => found ? "x" : estimates[step] === undefined ? "." : "~");
    return [run.status.value, marks.join(""), running.size];
  }
  async function answer() {
    await device.idle();
    const [worker] = running;
    const { id, argumentList: [state, played] } = worker.call!;
    const value = analyze(state.value, played.value, 1000);
    worker.dispatchEvent(new MessageEvent("message", { data: { id, type: "RAW", value } }));
    await device.idle();
  }

  run.wanted = 2;
  run.start();
  run.start();
  await answer();
  assertEquals(progress(), ["working", "..x.", 1]);
  run.stop();
  assertEquals(progress(), ["stopped", "..x.", 0]);
  run.start();
  await answer();
  assertEquals(progress(), ["working", ".~x.", 1]);
  [...running][0].onerror!();
  await device.idle();
  assertEquals(progress(), ["failed", ".~x.", 0]);
  run.start();
  await answer();
  assertEquals(progress(), ["working", ".xx.", 1]);
  await answer();
  await answer();
  assertEquals(progress(), ["done", "xxxx", 0]);
});
