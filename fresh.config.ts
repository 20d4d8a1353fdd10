import { defineConfig } from "$fresh/server.ts";

export default defineConfig({
  // The first versions with module workers.
  build: { target: ["chrome99", "firefox114", "safari15"] },
});
