import { Head } from "$fresh/runtime.ts";
import type { JSX } from "preact";
import { Frame, type FrameProps } from "./Frame.tsx";

interface Props extends FrameProps {
  title: string;
  description?: string;
}

/** A page of the site: its title, and its content in the frame. */
export function Layout({ title, description, ...frame }: Props): JSX.Element {
  return (
    <>
      <Head>
        <title>{`${title} · Color Match`}</title>
        {description && <meta name="description" content={description} />}
      </Head>
      <Frame {...frame} />
    </>
  );
}
