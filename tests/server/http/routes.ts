/** Every route of the manifest, so that a check of all routes also covers the next one added. */
import type { RouteConfig } from "$fresh/server.ts";
import { FIRST_GAME } from "../../../engine/tables/games.ts";
import manifest from "../../../fresh.gen.ts";
import { ACTIONS } from "../../../server/tables/actions.ts";

export interface RouteInfo {
  /** As in the file's name: `/level/[level]/[seed]`. */
  pattern: string;
  methods: string[];
  isPage: boolean;
  config?: RouteConfig;
}

/** A good value for each parameter. Any other is taken for an ID, and gets one that names nothing. */
const SAMPLES: Record<string, string> = {
  level: "7",
  grade: "3",
  seed: "otter",
  shape: "3x2-4-tl",
  cells: "012301",
  date: "2026-01-01",
  path: "level/7/otter",
};

/** The files that serve several kinds of path. */
const OVERRIDDEN: Record<string, string[]> = {
  "/board": [
    "/level/[level]/[seed]",

    "/play/[shape]/[seed]",
    "/board/[shape]/[cells]",
  ],
  "/play": ["/play", "/play/[shape]"],
  "/puzzle": ["/puzzle", "/puzzle/[grade]"],
};

/** One file serves the tables of every game, and one all their actions. Each action counts as a route of its own. */
function spelledOut(route: RouteInfo): RouteInfo[] {
  if (route.pattern in OVERRIDDEN) return OVERRIDDEN[route.pattern].map((pattern) => ({ ...route, pattern }));
  if (!route.pattern.includes("[game]")) return [route];
  const patterns = Object.keys(ACTIONS).map((action) =>
    route.pattern.replace("[game]", FIRST_GAME).replace("[action]", action)
  );
  return [...new Set(patterns)].map((pattern) => ({ ...route, pattern }));
}

export const ROUTES: RouteInfo[] = Object.entries(manifest.routes)
  .filter(([file]) => !file.includes("/_"))
  .map(([file, module]) => ({
    pattern: file.replace(/^\.\/routes|(\/index)?\.tsx?$/g, "") || "/",
    methods: [
      ...Object.keys("handler" in module ? module.handler : {}),
      ..."default" in module ? ["GET"] : [],
    ],
    isPage: "default" in module,
    config: "config" in module ? module.config : undefined,
  }))
  .flatMap(spelledOut);

/** A path of the route. `change` can replace each good parameter. */
export function pathOf({ pattern }: RouteInfo, change = (value: string): string => value): string {
  const suffix = pattern.startsWith("/pictures/[") ? ".png" : "";
  return pattern.replace(/\[+\.*(\w+)\]+/g, (_, name) => change(SAMPLES[name] ?? "0".repeat(32))) + suffix;
}
