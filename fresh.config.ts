import { defineConfig } from "$fresh/server.ts";

export default defineConfig({
  // The oldest browsers that have everything the pages use. components/site/early-script.tsx turns older ones away.
  build: { target: ["chrome111", "firefox121", "safari16.4"] },
});
