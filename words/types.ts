/** The types of the messages, which TypeScript reads off the English ones. */
import type { ComponentChildren } from "preact";
import type * as english from "./en/index.ts";
import type { Tag } from "./message.ts";

/** Reads a message's text up to the next brace. "{" opens an argument, and "}" ends one case of a plural or select. */
type InText<Text, Found> = Text extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Rest}` ? InCases<`${Rest}{${After}`, Found> : InArgument<After, Found>
  : Found;

/** Reads between cases, where "{" opens the next one and "}" ends the argument. */
type InCases<Text, Found> = Text extends `${infer Before}{${infer After}`
  ? Before extends `${string}}${infer Rest}` ? InText<`${Rest}{${After}`, Found> : InText<After, Found>
  : Found;

type InArgument<Text, Found> = Text extends `${infer Head}}${infer Rest}`
  ? Head extends `${infer Name}, ${infer Format}`
    ? Format extends `${"plural" | "selectordinal"},${infer Cases}`
      ? InCases<`${Cases}}${Rest}`, Found | [Name, number]>
    : Format extends `select,${infer Cases}` ? InCases<`${Cases}}${Rest}`, Found | [Name, string | boolean]>
    : InText<Rest, Found | [Name, number]>
  : InText<Rest, Found | [Head, string]>
  : Found;

type TagsOf<Text> = Text extends `${string}</${infer Name}>${infer Rest}` ? Name | TagsOf<Rest> : never;

/** `<b>`, `<i>`, `<kbd>` and `<code>` are HTML's own. Any other tag is an argument. */
type ArgumentsOf<Text> =
  & { [Found in InText<Text, never> as Found[0]]: Found[1] }
  & Record<Exclude<TagsOf<Text>, "b" | "i" | "kbd" | "code">, Tag>;

/** Plain text is a string. A message with arguments is a function, whose result is a string unless it has tags. */
type Said<Entry> = Entry extends `${string}</${string}`
  ? keyof ArgumentsOf<Entry> extends never ? () => ComponentChildren
  : (values: ArgumentsOf<Entry>) => ComponentChildren
  : Entry extends `${string}{${string}` ? (values: ArgumentsOf<Entry>) => string
  : Entry extends string ? string
  : { [Key in keyof Entry]: Said<Entry[Key]> };

type Translated<Entry> = Entry extends string ? string : { [Key in keyof Entry]: Translated<Entry[Key]> };

export type Say = Said<typeof english>;

/** What a translation of each area must have. */
export type Words = Translated<typeof english>;
