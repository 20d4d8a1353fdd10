/** Makes the stylesheets' rules for a dark device follow the player's theme as well. */
import type { Plugin } from "esbuild";

/** A block at the top level of a formatted sheet. */
const DARK_BLOCK = /^@media \(prefers-color-scheme: dark\) \{\n(.*?)^\}/gms;

/** Each block then holds on a dark device unless the theme is light, and on any device if the theme is dark. */
function followTheme(css: string): string {
  return css.replace(DARK_BLOCK, (_, rules: string) => {
    const nested = rules.replaceAll(":root", "&:root");
    return `@media (prefers-color-scheme: dark) { :where(:root:not([data-theme="light"])) { ${nested} } }
      :where([data-theme="dark"]) { ${nested} }`;
  });
}

export const themePlugin: Plugin = {
  name: "theme",
  setup(build): void {
    build.onLoad(
      { filter: /\.css$/ },
      ({ path }) => ({ contents: followTheme(Deno.readTextFileSync(path)), loader: "css" }),
    );
  },
};
