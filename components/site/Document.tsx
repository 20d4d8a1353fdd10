import type { ComponentChildren, JSX } from "preact";
import { catalog } from "../../words/say.ts";
import { BeforePaint } from "./BeforePaint.tsx";

interface Props {
  /** The stylesheet's URL, or its text. */
  stylesheet: { url: string } | { text: string };
  /** The scripts that bring the words of the islands. */
  words?: { now: string; later: string };
  /** For a page that is rendered outside Fresh, where `<Head>` cannot set it. */
  title?: string;
  /** For such a page too: what its policy lets scripts run by. */
  nonce?: string;
  /** The page answers a form, so its scripts must not reload it. */
  posted?: boolean;
  children: ComponentChildren;
}

/** The `<html>` shell of every page. */
export function Document({ stylesheet, words, title, nonce, posted, children }: Props): JSX.Element {
  const { language, dir } = catalog();
  return (
    <html lang={language} dir={dir ?? "ltr"} data-posted={posted || undefined}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        {/* The site has a dark theme of its own, in which the pieces keep their colors. */}
        <meta name="darkreader-lock" />
        {title && <title>{title}</title>}
        {words && <script type="module" src={words.now} />}
        {words && <link rel="words" href={words.later} />}
        {"url" in stylesheet
          ? <link rel="stylesheet" href={stylesheet.url} />
          // deno-lint-ignore react-no-danger
          : <style dangerouslySetInnerHTML={{ __html: stylesheet.text }} />}
        {/* A page is a few kilobytes, and painting half of it first would only make its parts jump. */}
        <link rel="expect" href="#end" {...{ blocking: "render" }} />
        <link rel="icon" href="/favicon.svg" />
        <link rel="manifest" href="/manifest.json" crossorigin="use-credentials" />
        <meta name="theme-color" content="#1c1d2b" media="(prefers-color-scheme:dark)" />
      </head>
      <body>
        <BeforePaint nonce={nonce} />
        {children}
        <i id="end" />
      </body>
    </html>
  );
}
