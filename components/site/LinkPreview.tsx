import { Head } from "$fresh/runtime.ts";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** Where the browser found the page, which `_app.tsx` knows. `path` includes the query. */
export const PageAddress = createContext({ origin: "", path: "/" });

export interface Preview {
  title: string;
  description: string;
  /** The path of a picture of 1200 by 630. */
  picture: string;
}

/** What a chat app shows for the page's link. WhatsApp shows nothing without the URL and the description. */
export function LinkPreview({ title, description, picture }: Preview): JSX.Element {
  const { origin, path } = useContext(PageAddress);
  return (
    <Head>
      <meta property="og:type" content="website" />
      <meta property="og:url" content={origin + path} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={origin + picture} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
    </Head>
  );
}
