/** The site's design tokens and shortcuts. The colors are variables that styles/site/base.css sets for light and dark. */
import { type CSSObject, defineConfig, matchTheme, type Preset } from "@twind/core";
import presetTailwind, { type TailwindTheme } from "@twind/preset-tailwind";

const tokens = [
  "paper",
  "card",
  "well",
  "ink",
  "muted",
  "line",
  "accent",
  "on-accent",
  "good",
  "bad",
  "star",
];

/** Named bundles of utilities. They come before the project's own styles, and single utilities after. */
export const SHORTCUTS: Record<string, string> = {
  "btn-base":
    "inline-flex items-center justify-center gap-2 min-h-[2.75rem] px-4 rounded-xl border-2 font-bold " +
    "leading-tight text-center select-none cursor-pointer touch-manipulation shadow-key " +
    "active:(sunk shadow-none) disabled:(opacity-40 cursor-default shadow-none transform-none)",
  "btn": "btn-base border-ink bg-card text-ink",
  "btn-main": "btn-base border-ink bg-accent text-on-accent",
  "btn-danger": "btn-base border-bad bg-card text-bad",
  "card": "rounded-2xl border-2 border-line bg-card p-4",
  "field": "min-h-[2.75rem] rounded-xl border-2 border-muted bg-card px-3 py-2 text-base text-ink",
  "link": "font-semibold underline underline-offset-2 decoration-2",
  "title": "text-3xl font-extrabold tracking-tight",
  "heading": "text-lg font-extrabold tracking-tight",
  "notice": "rounded-xl border-2 border-bad bg-card px-3 py-2 text-ink",
};

/** Twind's own forms of these declare variables on every element, which slows the styling of each page. */
const PLAIN_UTILITIES: Record<string, CSSObject> = {
  "shadow-key": { boxShadow: "0 3px 0 var(--shade)" },
  "shadow-none": { boxShadow: "none" },
  "sunk": { transform: "translateY(0.125rem)" },
  "mirrored": { transform: "scaleX(-1)" },
  "grayscale": { filter: "grayscale(1)" },
  "tabular-nums": { fontVariantNumeric: "tabular-nums" },
};

/** Twind has only left and right, which do not mirror in Arabic. */
const LOGICAL_SPACING: Preset<TailwindTheme> = {
  rules: [
    matchTheme("ps-", "padding", "paddingInlineStart"),
    matchTheme("pe-", "padding", "paddingInlineEnd"),
    matchTheme("-?ms-", "margin", "marginInlineStart"),
    matchTheme("-?me-", "margin", "marginInlineEnd"),
    matchTheme("-?start-", "inset", "insetInlineStart"),
    matchTheme("-?end-", "inset", "insetInlineEnd"),
  ],
};

export default defineConfig({
  presets: [presetTailwind(), LOGICAL_SPACING],
  hash: false,
  theme: {
    extend: {
      colors: Object.fromEntries(tokens.map((name) => [name, `var(--${name})`])),
      fontFamily: { sans: "ui-rounded,Inter,system-ui,sans-serif" },
    },
  },
  rules: Object.entries({ ...SHORTCUTS, ...PLAIN_UTILITIES }),
  // Words in the source's prose.
  ignorelist: ["ring", "transform"],
});
