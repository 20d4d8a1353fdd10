/** Values for three or four players, each of whom plays for their own lead. */
import { weightsFor } from "../bots/hard.ts";
import { newNode, type Node, playoutsOf } from "../bots/monte-carlo.ts";
import { MOVE_MASK, Position } from "../bots/position.ts";
import type { State } from "../state.ts";
import { bestOf, CHOICES, type Valued, type Valuer } from "./valuer.ts";

/** How many moves each heat keeps. Each heat has an equal share of the work. */
const HEATS = [24, 12, 6, CHOICES];

interface Entrant {
  readonly listed: number;
  readonly node: Node;
  /** The sum of its playouts' leads, by seat. */
  readonly totals: number[];
}

function positionOf(state: State, nodes: number): Position {
  return new Position(state, weightsFor(state), { ms: Infinity, nodes }, "points");
}

/** Playouts for the likeliest moves, in heats that drop the worse half. It searches about `nodes` positions. */
export function playoutValuer(state: State, nodes: number): Valuer {
  const position = positionOf(state, nodes), playOut = playoutsOf(position), seat = state.turn;
  const entrant = (listed: number): Entrant => ({
    listed,
    node: newNode(listed, 1),
    totals: state.boards.map(() => 0),
  });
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
  return { position, best: bestOf(position.rankedMoves().map(value), state.turn), value };
}
