import type { JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";
import { Frame } from "./Frame.tsx";
import { say } from "../../words/say.ts";

export function errorTitle(status: number): string {
  if (status === 404) return say.site.notFound;
  if (status === 429) return say.site.tooFast;
  return status >= 500 ? say.site.fault : say.site.refused;
}

/** The start of the game that `path` belongs to, and a second choice. Any other address leads to flood's ladder. */
function waysOn(path: string): { href: string; label: string }[] {
  const game = path.split("/")[1].toLowerCase();
  if (game !== "duel" && game !== "azool") {
    return [{ href: "/", label: say.site.playLadder }, { href: "/levels", label: say.site.chooseLevel }];
  }
  return [
    { href: `/${game}`, label: say.site.playGame({ game: say.names.games[game] }) },
    { href: `/${game}/rules`, label: game === "duel" ? say.site.duelRules : say.site.azoolRules },
  ];
}

interface Props {
  status: number;
  message: string;
  /** The one that was asked for. */
  path: string;
}

/** The body of an error page: the cause, and a way on. It sets no title, so it also renders outside Fresh. */
export function ErrorPage({ status, message, path }: Props): JSX.Element {
  return (
    <Frame>
      <div class="mx-auto flex max-w-md flex-col items-center gap-4 py-10 text-center">
        <p class="flex gap-[8px] text-[36px] font-extrabold text-[#111]" dir="ltr">
          {[...String(status)].map((digit, i) => (
            <span
              key={i}
              class="grid h-[64px] w-[64px] place-items-center rounded-xl border-2 border-ink shadow-key"
              style={{ background: fillOf([4, 5, 2][i]), rotate: `${[-6, 3, 9][i]}deg` }}
            >
              {digit}
            </span>
          ))}
        </p>
        <h1 class="title">{errorTitle(status)}</h1>
        <p class="max-w-full break-words text-lg text-muted">{message}</p>
        <p class="flex flex-wrap justify-center gap-3">
          {waysOn(path).map(({ href, label }, i) => (
            <a key={href} class={i ? "btn" : "btn-main"} href={href}>{label}</a>
          ))}
        </p>
      </div>
    </Frame>
  );
}
