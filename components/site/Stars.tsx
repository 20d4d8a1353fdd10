import type { JSX } from "preact";
import { say } from "../../words/say.ts";

/** Three stars, `count` of them earned, as tall as the text around them. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <svg
      class="stars rtl:mirrored"
      viewBox="0 0 72 24"
      role="img"
      aria-label={say.site.stars({ stars: count })}
      data-stars={count}
    >
      {[0, 1, 2].map((i) => (
        <path
          key={i}
          class={i < count ? "earned" : undefined}
          d={`M${12 + 24 * i} 2l3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4 1.2-7-5-5 7-1z`}
        />
      ))}
    </svg>
  );
}
