import type { ComponentChildren, JSX } from "preact";
import { FORWARD, Icon } from "../site/Icon.tsx";

/** One thing to do today. To offer another, return one more of these from a function in lines.tsx. */
export interface Line {
  path: string;
  picture: ComponentChildren;
  title: ComponentChildren;
  note: string;
  /** Someone is waiting for the player. */
  urgent?: boolean;
}

/** Lines under a heading, or nothing if there are none. `name` is for the `data-lines` hook. */
export function LineList(
  { name, heading, lines }: { name: string; heading: string; lines: Line[] },
): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="today-lines" data-lines={name}>
      <h2>{heading}</h2>
      <ul>
        {lines.map(({ path, picture, title, note, urgent }) => (
          <li key={path}>
            <a class="rtl:[&>svg]:mirrored" href={path} data-urgent={urgent || undefined}>
              <div class="today-picture" aria-hidden="true">{picture}</div>
              <span>
                <b>{title}</b> <small>{note}</small>
              </span>
              <Icon d={FORWARD} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
