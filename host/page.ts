/** What one render collects from the components in it. */
import { type ComponentChildren, createContext } from "preact";

export interface ContentSecurityPolicy {
  /** The sources of each directive, by a name such as "scriptSrc". */
  directives: Record<string, string[]>;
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
