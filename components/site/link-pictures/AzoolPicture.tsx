import type { JSX } from "preact";
import { COLORS, ROWS, TILE_PALETTE, wallColor } from "../../../engine/azool/tiles.ts";
import { COLOR_FILLS } from "../../../engine/colors.ts";
import { Chip, Frame, HEIGHT, INK, MARGIN, WIDTH } from "./Frame.tsx";

const WALL = ["xxxx.", ".xxxx", "xx.x.", "..xx.", ".x..."];
const FACTORIES = [[0, 0, 3, 1], [2, 4, 3, 2]];
const PLATE = "#fffdf8";
const TILE = 78, PITCH = 86, SIDE = 4 * PITCH + TILE;

function Place({ row, column }: { row: number; column: number }): JSX.Element {
  const color = TILE_PALETTE[wallColor(row, column)], x = column * PITCH, y = row * PITCH;
  return WALL[row][column] === "x"
    ? <Chip color={color} x={x} y={y} size={TILE} />
    : <rect x={x} y={y} width={TILE} height={TILE} rx="15" fill={COLOR_FILLS[color]} fill-opacity=".2" />;
}

/** A wall in mid-game, beside two factories. */
export function AzoolPicture(): JSX.Element {
  return (
    <Frame>
      <text x={WIDTH / 2} y="106" font-size="96" fill={INK}>Azool</text>
      <g transform={`translate(${(WIDTH - SIDE) / 2} 158)`}>
        <rect x="-22" y="-22" width={SIDE + 44} height={SIDE + 52} rx="30" fill={INK} />
        <rect x="-16" y="-16" width={SIDE + 32} height={SIDE + 32} rx="24" fill={PLATE} />
        {ROWS.map((row) => COLORS.map((column) => <Place key={column} row={row} column={column} />))}
      </g>
      {FACTORIES.map((tiles, factory) => (
        <g key={factory} transform={`translate(${WIDTH - MARGIN - 16} ${HEIGHT / 2 - 124 + factory * 248})`}>
          <circle r="112" fill={INK} />
          <circle cy="-2" r="105" fill={PLATE} />
          {tiles.map((tile, i) => (
            <Chip key={i} color={TILE_PALETTE[tile]} x={i % 2 * 70 - 67} y={(i >> 1) * 70 - 69} size={64} />
          ))}
        </g>
      ))}
    </Frame>
  );
}
