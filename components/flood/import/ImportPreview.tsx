import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { attempt, InputError } from "../../../engine/errors.ts";
import { type Board, START_NAMES, startName, withStart } from "../../../engine/flood/board.ts";
import { type Choice, chosenIn, type Preview } from "../../../engine/flood/formats/preview.ts";
import { say } from "../../../words/say.ts";
import { BoardPicture } from "../board/BoardPicture.tsx";
import { cellUnder } from "../board/geometry.ts";
import { nameOf, problemOf, remarksOn } from "./words.ts";

export interface Draft {
  text: string;
  preview?: Preview;
  /** The path of the board picked from several. */
  chosen?: string;
  /** A start's name or cell, in place of the board's own. */
  start?: string;
  /** Why the form, as it was sent, gave no board. */
  refusal?: string;
}

function placeOf(board: Board): string {
  const name = startName(board);
  if (name) return say.boards.starts[name];
  return say.importing.cell({
    row: Math.floor(board.start / board.width) + 1,
    column: board.start % board.width + 1,
  });
}

function describe({ width, height, cells, par }: Board): string {
  const size = `${width}×${height}`, colors = new Set(cells).size;
  return par ? say.importing.boardWithPar({ size, colors, par }) : say.importing.board({ size, colors });
}

function Choices({ choices, draft }: { choices: Choice[]; draft: Signal<Draft> }): JSX.Element {
  return (
    <fieldset class="min-w-0">
      <legend class="mb-1 font-bold">{say.importing.choose}</legend>
      <div class="import-choices">
        {choices.map(({ source, path, board }) => (
          <label key={path} style={`--w:${board.width};--h:${board.height}`}>
            <div class="import-picture">
              <BoardPicture board={board} label={describe(board)} />
            </div>
            <span>
              <input
                type="radio"
                name="board"
                value={path}
                checked={path === draft.value.chosen}
                onChange={() =>
                  draft.value = { text: draft.value.text, preview: draft.value.preview, chosen: path }}
              />{" "}
              {nameOf(source)}
            </span>
            <span class="-mt-2 font-normal text-muted" dir="ltr">{`${board.width}×${board.height}`}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The board as it will be played. A tap on a cell, or the menu, moves the start. */
function Chosen({ choice, draft }: { choice: Choice; draft: Signal<Draft> }): JSX.Element {
  const moved = attempt(() => withStart(choice.board, draft.value.start ?? ""));
  const board = moved instanceof InputError ? choice.board : moved;
  const moveTo = (start: string): Draft => draft.value = { ...draft.value, start };
  const valueOf = (shown: Board): string =>
    shown.start === choice.board.start ? "" : startName(shown) ?? String(shown.start);
  const places = [choice.board, ...START_NAMES.map((name) => withStart(board, name)), board];
  const options = new Map(places.map((place) => [valueOf(place), placeOf(place)]));
  return (
    <div class="import-chosen" style={`--w:${board.width};--h:${board.height}`}>
      <div class="import-picture" data-preview onClick={(event) => moveTo(String(cellUnder(board, event)))}>
        <BoardPicture board={board} label={say.importing.picture({ place: placeOf(board) })} />
      </div>
      <div class="grid grid-cols-1 gap-2">
        <h2 class="heading">{describe(board)}</h2>
        <label class="font-bold" for="start">{say.importing.start}</label>
        <select
          id="start"
          name="start"
          class="field -mt-1 w-full"
          value={valueOf(board)}
          onChange={(event) => moveTo(event.currentTarget.value)}
        >
          {[...options].map(([value, text]) => <option key={value} value={value}>{text}</option>)}
        </select>
        <p class="text-sm text-muted">
          {say.importing.aboutStart}
        </p>
      </div>
    </div>
  );
}

/** What was read: the boards to choose from, the chosen one, and every line that was left out. */
export function ImportPreview({ preview, draft }: { preview: Preview; draft: Signal<Draft> }): JSX.Element {
  const choice = chosenIn(preview, draft.value.chosen), notes = remarksOn(preview, choice);
  return (
    <section class="card grid grid-cols-1 gap-4" aria-label={say.importing.preview}>
      {problemOf(preview) && <Choices choices={preview.choices} draft={draft} />}
      {choice && <Chosen choice={choice} draft={draft} />}
      {notes.length > 0 && (
        <ul
          class="grid grid-cols-1 gap-1 break-words rounded-xl bg-well p-3 text-sm"
          aria-label={say.importing.notes}
        >
          {notes.map((note) => <li key={note}>{note}</li>)}
        </ul>
      )}
    </section>
  );
}
