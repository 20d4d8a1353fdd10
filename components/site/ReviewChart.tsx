import type { ComponentChildren, JSX } from "preact";
import { placeMarkers } from "./markers.ts";

const WIDTH = 300, HEIGHT = 116, RIGHT = WIDTH - 4;
const MARKER = 15, MARKER_Y = 9;
/** The plot lies between these, and the strip of moves stands on the base. */
const TOP = 28, FLOOR = 88, BASE = HEIGHT - 1;
/** The height in the strip of a move that cost nothing, and of the costliest. */
const LEAST_BAR = 8, MOST_BAR = 20;
/** Lines differ in more than color. */
const DASHES = [undefined, "6 3", "2 3", "8 3 2 3"];

export interface ChartLine {
  /** The value before each move, and one more for the end. */
  values: number[];
  color: string;
  /** With a name, the line is in the legend. */
  name?: string;
}

export interface ChartMove {
  /** Its color in the strip. */
  fill: string;
  /** 0 or more. The costlier the move, the taller it stands in the strip. */
  cost: number;
  /** SVG to mark the move with, inside a circle of diameter 1 about the origin. */
  marker?: ComponentChildren;
}

interface Props {
  /** What the chart says, for someone who cannot see it. */
  label: string;
  /** One to four. A single line is shaded down to zero. */
  lines: ChartLine[];
  moves: ChartMove[];
  /** The position on show: how many moves are played. */
  step: number;
  onStep(step: number): void;
}

function Legend({ lines }: Pick<Props, "lines">): JSX.Element {
  return (
    <p class="flex flex-wrap justify-center gap-x-4 text-xs text-muted">
      {lines.map(({ name, color }, i) => (
        <span key={i} class="flex min-w-0 items-center gap-1">
          <svg class="w-6 flex-none" viewBox="0 0 22 4" aria-hidden="true">
            <path d="M0 2h22" stroke={color} stroke-width="2.5" stroke-dasharray={DASHES[i]} />
          </svg>
          <bdi class="truncate">{name}</bdi>
        </span>
      ))}
    </p>
  );
}

/** How a game went, over a strip of its moves. A click goes to the position before that move. */
export function ReviewChart({ label, lines, moves, step, onStep }: Props): JSX.Element {
  const values = lines.flatMap(({ values }) => values);
  const low = Math.floor(Math.min(0, ...values)), high = Math.ceil(Math.max(low + 2, ...values));
  const left = 10 + 6 * Math.max(2, `${low}`.length, `${high}`.length);
  const unit = (RIGHT - left) / Math.max(1, moves.length);
  const x = (step: number): number => left + step * unit;
  const y = (value: number): number => FLOOR - (value - low) / (high - low) * (FLOOR - TOP);
  const paths = lines.map(({ values }) => `M${values.map((value, i) => `${x(i)} ${y(value)}`).join("L")}`);
  const dearest = Math.max(...moves.map(({ cost }) => cost)) || 1;
  const bar = (cost: number): number => LEAST_BAR + cost / dearest * (MOST_BAR - LEAST_BAR);
  const wishes = moves.flatMap(({ marker, cost }, i) => marker ? [{ x: x(i + .5), weight: cost, i }] : []);
  const markers = placeMarkers(wishes, MARKER + 2, left - MARKER / 2, WIDTH);
  // Too narrow a move has no room for an outline of its own.
  const outline = Math.min(.75, unit / 8);

  const onClick = (event: MouseEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect(), scale = WIDTH / box.width;
    const atX = (event.clientX - box.left) * scale, atY = (event.clientY - box.top) * scale;
    const marker = markers.find(({ center }) => atY < TOP && Math.abs(center - atX) <= MARKER / 2 + 1);
    onStep(marker?.i ?? Math.max(0, Math.min(moves.length, Math.floor((atX - left) / unit))));
  };
  return (
    <div>
      <svg
        class="w-full cursor-pointer"
        style="forced-color-adjust:none;direction:ltr"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={label}
        data-review-chart
        onClick={onClick}
      >
        <path d={`M${left} ${y(0)}H${RIGHT}`} stroke="var(--line)" />
        <g fill="var(--muted)" font-size="10" text-anchor="end">
          {[low, high].map((value) => <text key={value} x={left - 6} y={y(value) + 3}>{value}</text>)}
        </g>
        {lines.length === 1 && (
          <path
            d={`${paths[0]}V${y(0)}H${left}z`}
            fill={lines[0].color}
            opacity=".14"
          />
        )}
        <g fill="none" stroke="var(--muted)" stroke-width=".6" opacity=".6">
          {markers.map(({ i, x, center }) => (
            <path key={i} d={`M${center} ${MARKER_Y + MARKER / 2}L${x} ${TOP - 3}V${BASE - LEAST_BAR}`} />
          ))}
        </g>
        <path
          d={`M${x(Math.min(step + .5, moves.length))} ${TOP - 3}V${BASE}`}
          stroke="var(--focus)"
          stroke-width="2"
        />
        <g fill="none" stroke-width="2" stroke-linejoin="round">
          {lines.map(({ color }, i) => (
            <path key={i} d={paths[i]} stroke={color} stroke-dasharray={DASHES[i]} />
          ))}
        </g>
        <g stroke="var(--ink)" stroke-width={outline}>
          {moves.map(({ fill, cost }, i) => (
            <rect key={i} x={x(i)} y={BASE - bar(cost)} width={unit} height={bar(cost)} fill={fill} />
          ))}
        </g>
        {markers.map(({ i, center }) => (
          <g key={i} transform={`translate(${center} ${MARKER_Y}) scale(${MARKER})`} data-marker={i}>
            {moves[i].marker}
            <circle
              r=".48"
              fill="none"
              stroke={i === step ? "var(--focus)" : "var(--ink)"}
              stroke-width={i === step ? .16 : .07}
            />
          </g>
        ))}
      </svg>
      {lines[0].name && <Legend lines={lines} />}
    </div>
  );
}
