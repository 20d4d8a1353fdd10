import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Frame, type FrameProps } from "./Frame.tsx";
import { LinkPreview, PageAddress, type Preview } from "./LinkPreview.tsx";

interface Props extends Omit<FrameProps, "path"> {
  title: string;
  description?: string;
  /** Where the link's preview differs from the page's own title and description, and its game's picture. */
  preview?: Partial<Preview>;
}

const FLOOD = {
  description: "Flood puzzles and the tile-drafting game Azool. No account needed.",
  picture: "/pictures/level/10/color-match.png",
};
const AZOOL = {
  description: "Azool, a tile-drafting game for two to four. No account needed.",
  picture: "/pictures/azool.png",
};
const DUEL = { description: "Duel is flood for two. No account needed.", picture: "/pictures/duel.png" };

/** A page of the site: its title, its link's preview, and its content in the frame. */
export function Layout({ title, description, preview, ...frame }: Props): JSX.Element {
  const { path } = useContext(PageAddress);
  const game = path.startsWith("/azool") ? AZOOL : path.startsWith("/duel") ? DUEL : FLOOD;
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
