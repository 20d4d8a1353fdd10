import { useCSP } from "$fresh/runtime.ts";
import type { PageProps } from "$fresh/server.ts";
import type { JSX } from "preact";

export default function App({ Component }: PageProps): JSX.Element {
  useCSP((csp) => csp.directives.scriptSrc = ["'self'"]);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
      </head>
      <body>
        <Component />
      </body>
    </html>
  );
}
