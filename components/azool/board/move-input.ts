/** Making a move by mouse, touch or keyboard: pick tiles, then a place for them. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Guide } from "../../../browser/azool/lesson.ts";
import type { Hint } from "../../../browser/azool/session.ts";
import { shortcutOf } from "../../../browser/site/keys.ts";
import { preferences } from "../../../browser/site/preferences.ts";
import type { Placing, TargetHandlers } from "./PlayerBoard.tsx";
import {
  isSamePick,
  lineRefusal,
  type Move,
  previewMove,
  type Target,
  type TilePick,
} from "../../../engine/azool/moves.ts";
import { hintText } from "../review/reason.ts";
import { moveFacts, pickFacts, previewText, refusalText } from "../words.ts";
import type { State } from "../../../engine/azool/state.ts";
import { ROWS } from "../../../engine/azool/tiles.ts";
import { say } from "../../../words/say.ts";

/** A move in the making. It belongs to one position, and is dropped when that changes. */
interface Draft {
  readonly position: string;
  readonly picked?: TilePick;
  readonly aim?: Target;
  readonly message?: string;
  /** The move has been handed over, and the game has yet to answer. */
  readonly sent?: boolean;
}

interface Options {
  root: RefObject<HTMLElement>;
  state: State;
  /** By seat, for a hint's reason. */
  names: readonly string[];
  /** It is this device's turn, and the picture has caught up. */
  open: boolean;
  hint?: Hint;
  guide?: Guide;
  onMove?: (move: Move) => void | Promise<unknown>;
}

export interface MoveInput {
  readonly canMove: boolean;
  readonly picked?: TilePick;
  /** The tiles that a hint or the guide points to. */
  readonly hinted?: TilePick;
  readonly placing?: Placing;
  /** What to do next, or why the last try was refused. */
  readonly prompt?: string;
  /** The part of the prompt that no button's label says. */
  readonly message?: string;
  readonly onPick?: (pick: TilePick, event: MouseEvent) => void;
  readonly handlers: TargetHandlers;
  /** These two listen on the whole view. */
  onKeyDown(event: KeyboardEvent): void;
  onPointerDown(event: PointerEvent): void;
}

const TARGETS: readonly Target[] = [...ROWS, "floor"];
const KEY_TARGETS: Record<string, Target> = { 1: 0, 2: 1, 3: 2, 4: 3, 5: 4, f: "floor" };
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const PICKS = "[data-pick]:not([aria-hidden])";

/** Draws one move on the board, with no other place to choose from. */
export function placingOnly(state: State, move: Move): Placing {
  const { color, to } = move;
  return { color, aim: to, hinted: to, previews: new Map([[to, previewMove(state, move)]]) };
}

function placingOf(state: State, picked: TilePick, aim?: Target, hint?: Move): Placing {
  const board = state.boards[state.turn];
  const legal = TARGETS.filter((to) => to === "floor" || lineRefusal(board, to, picked.color) === null);
  return {
    color: picked.color,
    aim,
    hinted: isSamePick(picked, hint) ? hint!.to : undefined,
    previews: new Map(legal.map((to) => [to, previewMove(state, { ...picked, to })])),
  };
}

export function useMoveInput({ root, state, names, open, hint, guide, onMove }: Options): MoveInput {
  const position = JSON.stringify(state);
  const [stored, setDraft] = useState<Draft>({ position });
  const draft = open && stored.position === position ? stored : { position };
  const { picked, aim } = draft;
  const advice = open ? guide?.move ?? hint?.move : undefined;
  const message = draft.message ?? (open ? guide?.[picked ? "place" : "pick"] : undefined);
  const canMove = open && !draft.sent;
  const placing = picked && placingOf(state, picked, aim, advice);
  /** How the player last acted: a pointer's type, or "keys". */
  const device = useRef("keys");
  /** Where the focus should go after the next drawing. */
  const nextFocus = useRef<string>();
  const all = (selector: string): HTMLElement[] => [...root.current!.querySelectorAll<HTMLElement>(selector)];
  const focusSoon = (selector: string): void => {
    if (device.current === "keys") nextFocus.current = selector;
  };

  useLayoutEffect(() => {
    if (nextFocus.current) all(nextFocus.current)[0]?.focus();
    nextFocus.current = undefined;
  });

  // Between turns the focus waits on the supply, whose buttons come and go.
  useLayoutEffect(() => {
    if (canMove && device.current === "keys" && document.activeElement?.matches(".az-supply")) {
      all(PICKS)[0]?.focus();
    }
  }, [canMove, position]);

  // Asking for a hint empties the hand. Tiles picked after that stay there, whenever the answer comes.
  const hintsAsked = useRef(0);
  useLayoutEffect(() => {
    if (!hint || !canMove) return;
    const { asked, move, comparison } = hint, justAsked = asked !== hintsAsked.current;
    hintsAsked.current = asked;
    if (picked && !justAsked) return;
    if (!move) return setDraft({ position });
    const message = `${say.azool.hint(moveFacts(state, move))} ${hintText(comparison, names)}`;
    setDraft({ position, picked: move, aim: move.to, message });
    focusSoon(`[data-target="${move.to}"]`);
  }, [hint, canMove]);

  function putBack(): void {
    if (!picked) return;
    setDraft({ position });
    focusSoon(`${PICKS}[data-pick="${picked.from}-${picked.color}"]`);
  }

  function onPick(pick: TilePick, event: MouseEvent): void {
    // The second half of a double click must not put the tiles back.
    if (isSamePick(pick, picked)) {
      return event.detail > 1 ? undefined : putBack();
    }
    if (guide && !isSamePick(pick, guide.move)) {
      return setDraft({
        position,
        message: say.azool.pickMarked(pickFacts(state, guide.move)),
      });
    }
    setDraft({ position, picked: pick });
    // A screen reader's click comes with no key and no pointer.
    if (event.detail === 0) device.current = "keys";
    focusSoon(guide ? "[data-hinted]" : "[data-legal]");
  }

  async function onPlace(to: Target): Promise<void> {
    if (!canMove) return;
    if (!picked) return setDraft({ position, message: say.azool.nothingPicked });
    const preview = placing!.previews.get(to);
    if (!preview) {
      const message = refusalText(state.boards[state.turn], to as number, picked.color);
      return setDraft({ position, picked, message });
    }
    if (guide && to !== guide.move.to) {
      return setDraft({
        position,
        picked,
        message: say.azool.useMarked(moveFacts(state, guide.move)),
      });
    }
    // A finger cannot hover, so its first tap shows what would spill.
    if (device.current === "touch" && preview.spilled > 0 && aim !== to) {
      const message = `${previewText({ ...preview, placed: 0 })} ${say.azool.tapAgain}`;
      return setDraft({ position, picked, aim: to, message });
    }
    if (device.current === "keys") all(".az-supply")[0].focus({ preventScroll: true });
    setDraft({ position, picked, aim: to, sent: true });
    try {
      await onMove?.({ from: picked.from, color: picked.color, to });
    } finally {
      setDraft((now) => now.sent ? { position } : now);
    }
  }

  function onAim(to: Target | undefined): void {
    if (picked && canMove && to !== aim) setDraft({ position, picked, aim: to });
  }

  function onKeyDown(event: KeyboardEvent): void {
    device.current = "keys";
    const element = event.target as HTMLElement, { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || element.matches("input, select, textarea")) return;
    const group = element.matches("[data-pick], .az-supply") ? PICKS : element.matches("[data-target]") &&
      (picked ? "[data-legal]" : "[data-target]");
    const to = KEY_TARGETS[shortcutOf(event)];
    if (key === "Escape" && canMove) putBack();
    else if (key in ARROWS && group) {
      const buttons = all(group);
      buttons.at((buttons.indexOf(element) + ARROWS[key]) % buttons.length)?.focus();
    } else if (to !== undefined && picked && preferences().value.shortcuts) onPlace(to);
    // The focus follows the move, so a held Enter would otherwise play turn after turn.
    else if (!(event.repeat && key === "Enter" && group)) return;
    event.preventDefault();
  }

  const aimed = aim === undefined ? undefined : placing?.previews.get(aim);
  const invitation = picked && say.azool.choosePlace(pickFacts(state, picked));
  return {
    canMove,
    picked,
    hinted: advice,
    placing,
    message,
    prompt: message ?? (aimed ? previewText(aimed) : invitation),
    onPick: canMove ? onPick : undefined,
    handlers: { onAim, onPlace },
    onKeyDown,
    onPointerDown: (event) => device.current = event.pointerType,
  };
}
