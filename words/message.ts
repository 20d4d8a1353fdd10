/** A message as the build compiles it from ICU syntax, and how it is filled in. */
import { type ComponentChildren, h } from "preact";

export type Part =
  | string
  | [name: string]
  | [name: string, kind: "number", style: Intl.NumberFormatOptions]
  | [name: string, kind: "tag", content: Part[]]
  | [name: string, kind: "select" | Intl.PluralRuleType, cases: Record<string, Part[]>];

export type Tag = (content: ComponentChildren) => ComponentChildren;
export type Values = Record<string, string | number | boolean | Tag>;

export interface Reader {
  locale: string;
  dir?: "rtl";
}

const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}]/u;
const made: Record<string, unknown> = {};

/** One of `Intl`'s formatters, which take far longer to make than to use. */
export function intl<Style, Made>(
  kind: new (locale: string, style: Style) => Made,
  locale: string,
  style: Style,
): Made {
  return (made[kind.name + locale + JSON.stringify(style)] ??= new kind(locale, style)) as Made;
}

/** Isolated, a name cannot reorder the words around it, nor they its letters. */
export function isolate(text: string, dir?: "rtl"): string {
  return dir || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A string, unless the message has tags. */
export function fill(message: Part[], values: Values, { locale, dir }: Reader): ComponentChildren {
  function piece(part: Part): ComponentChildren {
    if (typeof part === "string") return part;
    const name = part[0], value = values[name];
    if (part.length === 1) return isolate(`${value}`, dir);
    const [, kind, detail] = part;
    if (kind === "number") return intl(Intl.NumberFormat, locale, detail).format(value as number);
    if (kind === "tag") return value ? (value as Tag)(join(detail)) : h(name, null, join(detail));
    const form = kind === "select"
      ? `${value}`
      : intl(Intl.PluralRules, locale, { type: kind }).select(value as number);
    return join(detail[`=${value}`] ?? detail[form] ?? detail.other);
  }
  function join(parts: Part[]): ComponentChildren {
    const pieces = parts.map(piece);
    return pieces.every((text) => typeof text === "string") ? pieces.join("") : pieces;
  }
  return join(message);
}
