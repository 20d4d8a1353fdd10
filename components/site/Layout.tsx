import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Frame, type FrameProps } from "./Frame.tsx";
import { LinkPreview, PageAddress, type Preview } from "./LinkPreview.tsx";
import { say } from "../../words/say.ts";

interface Props extends Omit<FrameProps, "path"> {
  title: string;
  description?: string;
  /** Where the link's preview differs from the page's own title and description, and its game's picture. */
  preview?: Partial<Preview>;
}

/** What a link shows unless its page says otherwise. */
function gameAt(path: string): Omit<Preview, "title"> {
  if (path.startsWith("/azool")) return { description: say.site.aboutAzool, picture: "/pictures/azool.png" };
  if (path.startsWith("/duel")) return { description: say.site.aboutDuel, picture: "/pictures/duel.png" };
  return { description: say.site.about, picture: "/pictures/level/10/color-match.png" };
}

/** A page of the site: its title, its link's preview, and its content in the frame. */
export function Layout({ title, description, preview, ...frame }: Props): JSX.Element {
  const { path } = useContext(PageAddress);
  const game = gameAt(path);
  return (
    <>
      <Head>
        <title>{`${title} · Color Match`}</title>
        {description && <meta name="description" content={description} />}
      </Head>
      <LinkPreview
        title={`${preview?.title ?? title} · Color Match`}
        description={preview?.description ?? description ?? game.description}
        picture={preview?.picture ?? game.picture}
      />
      <Frame path={path} {...frame} />
    </>
  );
}
