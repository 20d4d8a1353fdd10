import type { JSX } from "preact";
import { say } from "../../words/say.ts";
import { Layout } from "../site/Layout.tsx";

/** A page's title for each reason that a link opens no group. */
export function noGroupTitle(code: string): string | undefined {
  return (say.groups.missing as Record<string, string>)[code];
}

export function NoGroup({ code, message }: { code: string; message: string }): JSX.Element {
  const title = noGroupTitle(code)!;
  return (
    <Layout title={title}>
      <div class="mx-auto flex max-w-md flex-col items-center gap-4 py-10 text-center">
        <h1 class="title max-w-full break-words">{title}</h1>
        <p class="text-lg text-muted">{message}</p>
        <p class="flex flex-wrap justify-center gap-3">
          <a class="btn-main" href="/daily">{say.today.board}</a>
          <a class="btn" href="/groups">{say.groups.yours}</a>
        </p>
      </div>
    </Layout>
  );
}
