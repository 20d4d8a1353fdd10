import { Head } from "$fresh/runtime.ts";
import type { PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { ErrorPage, errorTitle } from "../components/site/ErrorPage.tsx";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

export default function ServerError({ url }: PageProps): JSX.Element {
  return (
    <>
      <Head>
        <title>{`${errorTitle(500)} · Color Match`}</title>
      </Head>
      <ErrorPage status={500} message={say.site.serverFault} path={url.pathname} />
    </>
  );
}
