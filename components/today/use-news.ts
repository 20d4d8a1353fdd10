import { useLayoutEffect } from "preact/hooks";
import { news } from "../../browser/today/news.ts";
import type { Today } from "../../engine/today/today.ts";

/**
 * The latest news, for a list that the server drew at `drawnAt`. It is undefined while the page knows nothing later
 * than that.
 */
export function useNews(drawnAt: number): Today | undefined {
  useLayoutEffect(() => news().putOnShow(), []);
  const { latest, stale } = news(), today = latest.value;
  return today && (!stale.value || today.now >= drawnAt) ? today : undefined;
}
