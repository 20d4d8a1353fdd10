import type { SignInReceipt } from "../../../engine/player/view.ts";
import { Client, type TestApp } from "../../support/app.ts";
import { progress } from "../support.ts";

export const played = async (client: Client) => (await progress(client)).played;
export const newKey = async (client: Client) => (await client.json<{ key: string }>("/api/recovery", {})).key;
export const signIn = (client: Client, key: string) => client.json<SignInReceipt>("/api/sign-in", { key });

/** A new browser that has signed in with `key`. */
export async function signedIn(app: TestApp, key: string): Promise<Client> {
  const client = app.client();
  await signIn(client, key);
  return client;
}

/** The same browser, whose requests arrive and whose answers are lost. */
export function unanswered(client: Client): Client {
  const copy = new Client(client.origin, client.send);
  for (const [name, value] of client.cookies) copy.cookies.set(name, value);
  return copy;
}

/** The values of the fields called `name` on the player's page: passkeys, then the recovery key, then devices. */
export async function fieldsOf(client: Client, name: string): Promise<string[]> {
  const page = await client.text("/player");
  return [...page.matchAll(new RegExp(`name="${name}" value="([^"]*)"`, "g"))].map(([, value]) => value);
}
