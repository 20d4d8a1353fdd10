/** Waits for a script that is loaded on demand, and for the words that the page has left for later. */
export async function withWords<T>(script: Promise<T>): Promise<T> {
  const words = document.querySelector<HTMLLinkElement>("link[rel=words]")!.href;
  return (await Promise.all([script, import(words)]))[0];
}
