import type { RouteConfig } from "$fresh/server.ts";

export { boardHandler as handler, BoardPage as default } from "../../(_shared)/board-page.tsx";
export const config: RouteConfig = { csp: true };
