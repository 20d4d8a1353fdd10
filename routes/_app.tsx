import { useCSP } from "$fresh/runtime.ts";
import type { PageProps } from "$fresh/server.ts";
import type { JSX } from "preact";
import { TakeOver } from "../components/player/TakeOver.tsx";
import { Document } from "../components/site/Document.tsx";
import { PageAddress } from "../components/site/LinkPreview.tsx";
import SignedOut from "../islands/SignedOut.tsx";
import Site from "../islands/Site.tsx";
import { assetText, assetUrl, wordScripts } from "../server/http/assets.ts";
import { contentPolicy } from "../server/http/content-policy.ts";
import type { RequestState } from "../server/http/state.ts";
import { OWNER_COOKIE, SIGNED_OUT_COOKIE } from "../server/player/identity.ts";
import { NEW_PALETTE_COOKIE } from "../server/player/sign-in.ts";

export default function App({ Component, url, route, state }: PageProps<unknown, RequestState>): JSX.Element {
  useCSP((csp) => Object.assign(csp.directives, contentPolicy()));
  const styles = `${/^\/(azool|duel)\b/.exec(url.pathname)?.[1] ?? "main"}.css`;
  // A page that carries its styles is laid out and painted while its scripts are on their way.
  const stylesheet = state.isFirstArrival ? { text: assetText(styles) } : { url: assetUrl(styles) };
  const signedOut = !!state.cookies.get(SIGNED_OUT_COOKIE) || undefined;
  return (
    <Document stylesheet={stylesheet} words={wordScripts(state.language, route)} posted={state.isPosted}>
      {[OWNER_COOKIE, NEW_PALETTE_COOKIE].some((name) => state.cookies.get(name)) && <TakeOver />}
      {signedOut && <SignedOut />}
      <Site signedOut={signedOut} />
      <PageAddress.Provider value={{ origin: state.origin, path: url.pathname + url.search }}>
        <Component />
      </PageAddress.Provider>
    </Document>
  );
}
