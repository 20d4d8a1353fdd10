/** The types of Fresh 1.7 that the host supports. Each is a subset of its namesake upstream. */
// deno-lint-ignore-file no-explicit-any -- as upstream, so that code which checks here checks there.
import type { ComponentType } from "preact";

export interface FreshConfig {
  build?: { target?: string | string[] };
}

export interface RouteConfig {
  /** A `URLPattern` pathname to use instead of the one that the file's name gives. */
  routeOverride?: string;
  /** Send a content security policy, which `useCSP` fills in. */
  csp?: boolean;
}

export interface ServeHandlerInfo {
  remoteAddr: Deno.NetAddr;
}

export interface RenderOptions {
  status?: number;
}

export interface FreshContext<State = Record<string, unknown>, Data = any> {
  remoteAddr: Deno.NetAddr;
  url: URL;
  /** The pattern that matched, or "" if none did. */
  route: string;
  destination: "internal" | "static" | "route" | "notFound";
  /** Still percent-encoded. */
  params: Record<string, string>;
  state: State;
  data: Data;
  render: (data?: Data, options?: RenderOptions) => Response | Promise<Response>;
  next: () => Promise<Response>;
}

export type PageProps<Data = any, State = Record<string, unknown>> =
  & Omit<FreshContext<State, Data>, "render" | "next">
  & { Component: ComponentType<unknown> };

export type Handler<Data = any, State = Record<string, unknown>> = (
  request: Request,
  ctx: FreshContext<State, Data>,
) => Response | Promise<Response>;

export type Handlers<Data = any, State = Record<string, unknown>> = {
  [Method in "GET" | "HEAD" | "POST"]?: Handler<Data, State>;
};

export interface RouteModule {
  default?: (props: any) => any;
  handler?: Handlers<any, any>;
  config?: RouteConfig;
}

export interface MiddlewareModule {
  handler: Handler<any, any>;
}

export interface Manifest {
  routes: Record<string, RouteModule | MiddlewareModule>;
  islands: Record<string, Record<string, unknown>>;
  baseUrl: string;
}
