import type { JSX } from "preact";
import { Layout } from "../site/Layout.tsx";

/** A page's title for each reason that a link opens no group. */
export const NO_GROUP_TITLES: Record<string, string | undefined> = {
  no_group: "No group here",
  old_link: "This link no longer works",
  group_closed: "This group is closed",
};

export function NoGroup({ code, message }: { code: string; message: string }): JSX.Element {
  const title = NO_GROUP_TITLES[code]!;
  return (
    <Layout title={title}>
      <div class="mx-auto flex max-w-md flex-col items-center gap-4 py-10 text-center">
        <h1 class="title max-w-full break-words">{title}</h1>
        <p class="text-lg text-muted">{message}</p>
        <p class="flex flex-wrap justify-center gap-3">
          <a class="btn-main" href="/daily">Today's board</a>
          <a class="btn" href="/groups">Your groups</a>
        </p>
      </div>
    </Layout>
  );
}
