import type { ComponentChildren, JSX } from "preact";
import { fillOf } from "../../engine/colors.ts";
import { shortDate } from "../../words/dates.ts";
import { sayList } from "../../words/intl.ts";
import { say } from "../../words/say.ts";
import { formatNumber } from "./format.ts";

export interface Bar {
  date: string;
  value: number;
  /** The value in words. */
  text: string;
  /** It is as good as can be asked, and is drawn green. */
  met?: boolean;
}

interface Props {
  name: string;
  /** Oldest first. */
  bars: readonly Bar[];
  /** The ends of the scale. */
  bottom: number;
  top: number;
  format(value: number): string;
  /** The caption. */
  children: ComponentChildren;
}

/** A bar that runs off the scale fades out above it, so that it is not read as ending there. */
function barStyle({ value, met }: Bar, { bottom, top }: Props): JSX.CSSProperties {
  if (value > top) return { height: "112%", background: "linear-gradient(transparent, var(--focus) 12%)" };
  return {
    height: `${Math.round(100 * Math.max(value - bottom, 0) / (top - bottom))}%`,
    background: met ? fillOf(2) : "var(--focus)",
  };
}

/** A figure through time, with a bar for each game or day. */
export function BarChart(props: Props): JSX.Element {
  const { name, bars, bottom, top, format, children } = props;
  const [first, last] = [bars[0].date, bars.at(-1)!.date];
  return (
    <figure>
      <div class="mt-4 grid grid-cols-[auto_minmax(0,1fr)] gap-2 text-xs text-muted" dir="ltr">
        <div class="-my-2 flex flex-col justify-between text-right" aria-hidden="true">
          {[top, (top + bottom) / 2, bottom].map((value) => <span key={value}>{format(value)}</span>)}
        </div>
        <div
          class="relative flex h-36 items-end gap-px border-b-2 border-t border-b-ink border-t-line sm:gap-0.5"
          role="img"
          aria-label={say.stats.chart({
            name,
            values: sayList(bars.map(({ value }) => formatNumber(value)), { style: "narrow" }),
          })}
        >
          <span class="absolute inset-x-0 top-1/2 border-t border-line" />
          {bars.map((bar, i) => (
            <span
              key={i}
              class="relative min-h-[5px] min-w-0 max-w-[2.5rem] flex-1 rounded-t"
              style={barStyle(bar, props)}
              title={say.stats.bar({ date: shortDate(bar.date), value: bar.text })}
            />
          ))}
        </div>
        <p class="col-start-2 flex justify-between">
          <bdi>{shortDate(first)}</bdi>
          {last !== first && <bdi>{shortDate(last)}</bdi>}
        </p>
      </div>
      <figcaption class="mt-2 text-sm">{children}</figcaption>
    </figure>
  );
}
