import { defineConfig } from "$fresh/server.ts";

export default defineConfig({
  // The oldest browsers that have everything the pages use. `turnAwayOldBrowser` tells older ones.
  build: { target: ["chrome111", "firefox121", "safari16.4"] },
});
