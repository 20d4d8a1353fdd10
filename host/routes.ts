/** Turns the manifest's file names into a table of routes, and finds the route for a path. */
import type { Handler, Manifest, MiddlewareModule, RouteModule } from "./types.ts";

export interface Route {
  module: RouteModule;
  pattern: string;
}

export interface Match {
  route: Route;
  params: Record<string, string>;
}

export interface RouteTable {
  app: RouteModule;
  notFound: RouteModule;
  error: RouteModule;
  middleware: Handler;
  match(pathname: string): Match | undefined;
}

/** "/level/[n]/index" gives "/level/:n". */
function toPattern(file: string): string {
  return file
    .replace(/\/index$/, "")
    .replace(/\[\.\.\.(\w+)\]/g, ":$1*")
    .replace(/\[(\w+)\]/g, ":$1") || "/";
}

/** Sorts, segment by segment, a plain name before `[param]` before `[...rest]`. */
function precedence(file: string): string {
  return file.split("/").map((part) => part.startsWith("[...") ? 2 : part.startsWith("[") ? 1 : 0).join("");
}

type Groups = Record<string, string | undefined>;

/** URLPattern decides what a pattern means, but it is slow, so the two common shapes do without it. */
function compile(pattern: string): (pathname: string) => Groups | undefined {
  const prefix = pattern.split(/\/?[*:{}+?()\\]/)[0];
  if (prefix === pattern) return (pathname) => pathname === pattern ? {} : undefined;
  if (/^(\/[\w-]+|\/:\w+(\([\w|]+\))?)+$/.test(pattern)) {
    const groups = pattern.replace(
      /:(\w+)(?:\((.+?)\))?/g,
      (_, name, choices = "[^/]+") => `(?<${name}>${choices})`,
    );
    const segments = new RegExp(`^${groups}$`);
    return (pathname) => segments.exec(pathname)?.groups;
  }
  const general = new URLPattern({ pathname: pattern });
  return (pathname) => pathname.startsWith(prefix) ? general.exec({ pathname })?.pathname.groups : undefined;
}

function matcher(route: Route): (pathname: string) => Match | undefined {
  const groupsOf = compile(route.pattern);
  return (pathname) => {
    const groups = groupsOf(pathname);
    if (!groups) return undefined;
    const params: Record<string, string> = {};
    for (const name in groups) params[name] = groups[name] ?? "";
    return { route, params };
  };
}

export function routeTable(manifest: Manifest): RouteTable {
  const files = new Map(
    Object.entries(manifest.routes).map((
      [path, module],
    ) => [path.replace(/^\.\/routes|\.\w+$/g, ""), module]),
  );

  function special<Module>(file: string): Module {
    if (!files.has(file)) throw new Error(`The host needs routes${file}.`);
    return files.get(file) as Module;
  }

  const matchers = [...files.keys()]
    .filter((file) => !/^\/_(app|404|500|middleware)$/.test(file))
    .sort((a, b) => precedence(a).localeCompare(precedence(b)))
    .map((file) => {
      const module = files.get(file) as RouteModule;
      if (/\/[_(]|\[\[/.test(file) || module.default?.constructor.name === "AsyncFunction") {
        throw new Error(
          `routes${file}: the host supports no layouts, inner middleware, groups, optional names or async components.`,
        );
      }
      const pattern = module.config?.routeOverride ?? toPattern(file);
      return matcher({ module, pattern });
    });

  return {
    app: special("/_app"),
    notFound: special("/_404"),
    error: special("/_500"),
    middleware: special<MiddlewareModule>("/_middleware").handler,
    match(pathname: string): Match | undefined {
      for (const tryRoute of matchers) {
        const match = tryRoute(pathname);
        if (match) return match;
      }
    },
  };
}
