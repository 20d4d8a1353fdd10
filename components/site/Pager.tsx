import type { ComponentChildren, JSX } from "preact";
import { BACK, FORWARD, Icon } from "./Icon.tsx";
import { say } from "../../words/say.ts";

interface Props {
  /** What one step covers. */
  unit: "week" | "month";
  earlier?: string;
  later?: string;
  /** The heading's text. */
  children: ComponentChildren;
}

function Step({ href, label, icon }: { href?: string; label: string; icon: string }): JSX.Element {
  if (!href) return <span class="w-[44px] flex-none" />;
  return (
    <a
      class="btn h-[44px] min-h-0 w-[44px] flex-none px-0 rtl:mirrored"
      href={href}
      rel="nofollow"
      aria-label={label}
    >
      <Icon d={icon} />
    </a>
  );
}

/** A heading between the links to the stretch of time before it and the one after. */
export function Pager({ unit, earlier, later, children }: Props): JSX.Element {
  return (
    <div class="flex items-center gap-2">
      <Step href={earlier} label={say.site.earlier[unit]} icon={BACK} />
      <h2 class="heading min-w-0 flex-1 break-words text-center text-[length:min(1.125rem,6vw)] leading-tight">
        {children}
      </h2>
      <Step href={later} label={say.site.later[unit]} icon={FORWARD} />
    </div>
  );
}
