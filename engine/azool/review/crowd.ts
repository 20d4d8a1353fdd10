/** Values for three or four players, each of whom plays for their own lead. */
import { weightsFor } from "../bots/hard.ts";
import { newNode, type Node, playoutsOf } from "../bots/monte-carlo.ts";
import { MOVE_MASK, Position } from "../bots/position.ts";
import type { State } from "../state.ts";
import { bestOf, CHOICES, playLine, type Valued, type Valuer } from "./valuer.ts";

/** How many moves each heat keeps. Each heat has an equal share of the work. */
const HEATS = [24, 12, 6, CHOICES];
/** A line follows the search's tree while that has this many playouts, and then tries so many for each move. */
const LINE_PLAYOUTS = 24;
/** How many moves those playouts choose among. */
const LINE_WIDTH = 4;
/** The share of a search's positions that may go into finding a line, and the points by which it may miss the value. */
const LINE_SHARE = 0.08, NEAR = 0.5;

interface Entrant {
  readonly listed: number;
  readonly node: Node;
  /** The sum of its playouts' leads, by seat. */
  readonly totals: number[];
}

function positionOf(state: State, nodes: number): Position {
  return new Position(state, weightsFor(state), { ms: Infinity, nodes }, "points");
}

const mostTried = (nodes: readonly Node[]): Node => nodes.reduce((a, b) => b.visits > a.visits ? b : a);

/** A value is the mean of many endings. Of several well-played lines from `root`, this ends nearest to `value`. */
function typicalLine(position: Position, root: Node, value: number, nodes: number): number[] {
  const playOut = playoutsOf(position), seat = position.turn, limit = position.nodes + nodes;
  const leads = new Float64Array(position.players);
  let nearest = { line: [root.move], miss: Infinity };
  do {
    let node = root;
    const line = playLine(position, root.move, () => {
      if (node.children && node.visits > LINE_PLAYOUTS) return (node = mostTried(node.children)).move;
      const choices = position.rankedMoves().slice(0, LINE_WIDTH).map((listed) =>
        newNode(listed, 1 / LINE_WIDTH)
      );
      for (let i = 0; i < LINE_PLAYOUTS; i++) playOut(choices);
      return mostTried(choices).move;
    });
    for (const move of line) position.play(move);
    position.leads(leads);
    for (const move of line.toReversed()) position.undo(move);
    const miss = Math.abs(leads[seat] - value);
    if (miss < nearest.miss) nearest = { line, miss };
    // A line that never leaves the tree searches next to nothing, and would come out the same again.
    if (node.move === line.at(-1)) break;
  } while (nearest.miss > NEAR && position.nodes < limit);
  return nearest.line;
}

/** Playouts for the likeliest moves, in heats that drop the worse half. It searches about `nodes` positions. */
export function playoutValuer(state: State, nodes: number): Valuer {
  const position = positionOf(state, nodes), playOut = playoutsOf(position), seat = state.turn;
  const trees = new Map<number, Node>();
  function entrant(listed: number): Entrant {
    const node = newNode(listed, 1);
    trees.set(listed, node);
    return { listed, node, totals: state.boards.map(() => 0) };
  }
  const tryOut = ({ node, totals }: Entrant): void => playOut([node]).forEach((lead, i) => totals[i] += lead);
  const valueOf = ({ listed, node, totals }: Entrant): Valued => ({
    listed,
    leads: totals.map((total) => total / node.visits),
    solved: false,
  });

  let field = position.rankedMoves().map(entrant);
  HEATS.forEach((size, heat) => {
    field = field.slice(0, size);
    do field.forEach(tryOut); while (position.nodes < nodes * (heat + 1) / HEATS.length);
    field.sort((a, b) => b.totals[seat] - a.totals[seat]);
  });
  return {
    position,
    best: field.map(valueOf),
    value(listed: number): Valued {
      // A tree's mean shifts as it grows, so values compare only after equally many playouts.
      const late = entrant(listed);
      while (late.node.visits < field[0].node.visits) tryOut(late);
      return valueOf(late);
    },
    line: ({ listed, leads }) => typicalLine(position, trees.get(listed)!, leads[seat], nodes * LINE_SHARE),
  };
}

/** Whether `seat` would rather have the leads `a`. If its own are equal, it holds back the next seat that differs. */
function prefers(seat: number, a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0; i < a.length; i++) {
    const other = (seat + i) % a.length;
    if (a[other] !== b[other]) return i === 0 ? a[other] > b[other] : a[other] < b[other];
  }
  return false;
}

/** Tries every way to finish the round, so it is only for the last few moves of one. */
export function exhaustiveValuer(state: State): Valuer {
  const position = positionOf(state, 0), leads = new Float64Array(position.players);

  function leadsAfter(listed: number): number[] {
    position.play(listed & MOVE_MASK);
    const seat = position.turn;
    let outcome: number[];
    if (position.left > 0) {
      outcome = position.rankedMoves().map(leadsAfter).reduce((a, b) => prefers(seat, b, a) ? b : a);
    } else {
      position.leads(leads);
      outcome = [...leads];
    }
    position.undo(listed & MOVE_MASK);
    return outcome;
  }

  const value = (listed: number): Valued => ({ listed, leads: leadsAfter(listed), solved: true });
  const bestReply = (): number =>
    position.rankedMoves().map(value).reduce((a, b) => prefers(position.turn, b.leads, a.leads) ? b : a)
      .listed;
  return {
    position,
    best: bestOf(position.rankedMoves().map(value), state.turn),
    value,
    line: ({ listed }) => playLine(position, listed, bestReply),
  };
}
