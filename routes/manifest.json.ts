import type { Handlers } from "$fresh/server.ts";
import { catalog, say } from "../words/say.ts";

/** What a phone shows of the site once it is on the home screen. */
export const handler: Handlers = {
  GET: (): Response =>
    Response.json({
      id: "/",
      name: "Color Match",
      short_name: "Color Match",
      description: say.manifest.description,
      lang: catalog().language,
      dir: catalog().dir ?? "ltr",
      start_url: "/today",
      display: "standalone",
      background_color: "#f7f2e7",
      theme_color: "#f7f2e7",
      icons: [
        { src: "/apple-touch-icon.png", sizes: "192x192", type: "image/png" },
        { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
      shortcuts: [
        { name: say.manifest.daily, url: "/daily" },
        { name: say.manifest.freePlay, url: "/play" },
        { name: say.names.games.duel, url: "/duel" },
        { name: "Azool", url: "/azool" },
      ],
    }),
};
