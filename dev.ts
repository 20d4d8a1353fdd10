import dev from "$fresh/dev.ts";
import config from "./fresh.config.ts";

if (Deno.args.includes("build")) {
  await dev(import.meta.url, "./main.ts", config);
} else {
  const { buildIfStale } = await import("./tasks/build.ts");
  await buildIfStale();
  // Given no config, Fresh runs main.ts itself, so development has the same settings and shutdown.
  await dev(import.meta.url, "./main.ts");
}
