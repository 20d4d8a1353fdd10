/** Marks the islands in a page as it renders, and writes the tags that start them in the browser. */
import { type Attributes, type ComponentType, Fragment, h, options, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { type IslandUse, PageContext } from "./page.ts";
import type { Manifest } from "./types.ts";

/** For each entry point, its URL followed by those of the chunks that it imports statically. */
export type Bundles = Record<string, string[]>;

export const BUNDLES_FILE = "_fresh/bundles.json";
export const REVIVE_ENTRY = "revive";

const markedIslands = new WeakMap<object, ComponentType>();

// Pages import islands directly, so the only place to step in is where Preact creates an element.
const nextHook = options.vnode;
options.vnode = (vnode) => {
  if (typeof vnode.type === "function") vnode.type = markedIslands.get(vnode.type) ?? vnode.type;
  nextHook?.(vnode);
};

function comment(text: string): VNode<Attributes> {
  return h(Fragment, { UNSTABLE_comment: text } as Attributes);
}

export function registerIslands(manifest: Manifest): void {
  for (const [file, module] of Object.entries(manifest.islands)) {
    for (const [exportName, island] of Object.entries(module)) {
      if (typeof island !== "function") continue;
      markedIslands.set(island, (props) => {
        const page = useContext(PageContext);
        const content = h(Fragment, props) as VNode;
        content.type = island as ComponentType;
        if (!page) return content;
        page.islands.push({ file, exportName, props });
        const inside = h(PageContext.Provider, { value: undefined }, content);
        return h(Fragment, null, comment("island"), inside, comment("/island"));
      });
    }
  }
}

/** Throws on what JSON would silently change, which would make the browser disagree with the server. */
function checkPlain(value: unknown, path: string): void {
  if (value === null || value === undefined || typeof value === "boolean") return;
  if (![Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value))) {
    throw new TypeError(`${path} is not plain JSON, as an island's props must be.`);
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (typeof item !== "string" && typeof item !== "number") checkPlain(item, `${path}.${key}`);
  }
}

/** The preload links and the starting script for a list of islands. */
function startup(uses: IslandUse[], bundles: Bundles): { links: string; script: string } {
  const preloads = new Set<string>();
  function entryUrl(entry: string): string {
    if (!bundles[entry]) throw new Error(`There is no bundle for ${entry}. Run the build first.`);
    for (const url of bundles[entry]) preloads.add(url);
    return bundles[entry][0];
  }

  const imports = [
    `import r from"${entryUrl(REVIVE_ENTRY)}"`,
    ...uses.map(({ file, exportName }, index) => `import{${exportName} as i${index}}from"${entryUrl(file)}"`),
  ];
  return {
    script: [...imports, `r([${uses.map((_, index) => `i${index}`)}])`].join(";"),
    links: [...preloads].map((url) => `<link rel="modulepreload" href="${url}">`).join(""),
  };
}

/** The tags for the start of the head and for the end of the body. */
export function islandTags(
  uses: IslandUse[],
  bundles: Bundles,
  nonce: string,
): { head: string; body: string } {
  if (uses.length === 0) return { head: "", body: "" };
  for (const { file, props } of uses) checkPlain(props, `${file}: props`);
  const { links, script } = startup(uses, bundles);
  // Without "<", no text in the props can end the script or open a comment.
  const props = JSON.stringify(uses.map((use) => use.props)).replaceAll("<", "\\u003c");
  return {
    head: links,
    body: `<script id="island-props" type="application/json">${props}</script>` +
      `<script type="module" nonce="${nonce}">${script}</script>`,
  };
}
