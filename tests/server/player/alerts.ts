/** Steps that the tests of alerts share. */
import { type Client, openApp, type TestApp } from "../../support/app.ts";
import { PushService } from "../../support/push.ts";
import { openTable, playOn, sensibleMove } from "../../support/tables.ts";

export const TURN = "Your turn in Azool";

/** The app with a push service of its own. `settled` waits for the alerts that an answer did not wait for. */
export async function openAlerts() {
  const push = new PushService(), app = await openApp({ PUSH_ORIGINS: push.origin });
  const { alerts } = app.services, toPlayer = alerts.toPlayer.bind(alerts), sending: Promise<void>[] = [];
  alerts.toPlayer = (...args) => sending[sending.push(toPlayer(...args)) - 1];
  const settled = () => Promise.all(sending);
  return {
    app,
    push,
    settled,
    async [Symbol.asyncDispose]() {
      await settled();
      app[Symbol.dispose]();
      await push[Symbol.asyncDispose]();
    },
  };
}

/** Seats `player` second at a stranger's table. `giveTurn` plays on until the stranger has passed the turn to them. */
export async function turnOf(app: Pick<TestApp, "client">, player: Client) {
  const players = [app.client(), player], path = await openTable(players);
  async function giveTurn() {
    await playOn(players, path, sensibleMove, ({ turn }) => turn === 0);
    await playOn(players, path, sensibleMove, ({ turn }) => turn === 1);
  }
  return { path, giveTurn };
}
