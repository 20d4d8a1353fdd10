import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** The stylesheet's URL. */
  stylesheet: string;
  /** For a page that is rendered outside Fresh, where `<Head>` cannot set it. */
  title?: string;
  children: ComponentChildren;
}

/** The `<html>` shell of every page. */
export function Document({ stylesheet, title, children }: Props): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        {title && <title>{title}</title>}
        <link rel="stylesheet" href={stylesheet} />
        <link rel="icon" href="/favicon.svg" />
      </head>
      <body>{children}</body>
    </html>
  );
}
