import { useCSP } from "$fresh/runtime.ts";
import type { PageProps } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Document } from "../components/site/Document.tsx";
import { DoubleTapGuard } from "../components/site/DoubleTapGuard.tsx";
import { assetUrl } from "../server/http/assets.ts";
import { contentPolicy } from "../server/http/content-policy.ts";

export default function App({ Component, url }: PageProps): JSX.Element {
  useCSP((csp) => Object.assign(csp.directives, contentPolicy()));
  return (
    <Document stylesheet={assetUrl(/^\/azool\b/.test(url.pathname) ? "azool.css" : "main.css")}>
      <DoubleTapGuard />
      <Component />
    </Document>
  );
}
