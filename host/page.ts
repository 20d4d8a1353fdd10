/** What one render collects from the components in it. */
import { type ComponentChildren, createContext } from "preact";

type ListDirective =
  | `${"child" | "connect" | "default" | "font" | "frame" | "img" | "manifest" | "media" | "object"}Src`
  | `${"script" | "style"}Src${"" | "Elem" | "Attr"}`
  | "workerSrc"
  | "baseUri"
  | "formAction"
  | "frameAncestors";

export type ContentSecurityPolicyDirectives = { [Name in ListDirective]?: string[] };

export interface ContentSecurityPolicy {
  directives: ContentSecurityPolicyDirectives;
  reportOnly: boolean;
}

export interface IslandUse {
  /** The island's key in the manifest. */
  file: string;
  exportName: string;
  props: unknown;
}

export interface Page {
  head: ComponentChildren[];
  islands: IslandUse[];
  csp?: ContentSecurityPolicy;
}

/** Undefined inside an island, which has to render the same in the browser, where there is no page. */
export const PageContext = createContext<Page | undefined>(undefined);
