import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { readFileText } from "../../../browser/site/file-text.ts";
import { attempt, checkIsText, InputError } from "../../../engine/errors.ts";
import { previewOf } from "../../../engine/flood/formats/preview.ts";
import { MAX_TEXT } from "../../../engine/flood/formats/text.ts";
import { type Draft, ImportPreview } from "./ImportPreview.tsx";
import { problemOf, sayFault } from "./words.ts";
import { say } from "../../../words/say.ts";

/** A pause in typing this long brings the preview up to date. */
const TYPING_MS = 200;
/** No encoding takes more than four bytes for a character. */
const MAX_FILE = 4 * MAX_TEXT;

/** A plain form that the server can preview. With JavaScript, the preview follows the text. */
export function ImportForm({ sent }: { sent: Draft }): JSX.Element {
  const draft = useSignal(sent);
  const box = useRef<HTMLTextAreaElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const { preview, refusal } = draft.value;
  const problem = preview && problemOf(preview);

  const read = (): void => {
    const text = box.current!.value;
    draft.value = { text, preview: text.trim() ? previewOf(text) : undefined };
  };
  const takeFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const content = await readFileText(file.slice(0, MAX_FILE + 4));
    const text = attempt(() => checkIsText(content));
    input.value = "";
    if (text instanceof InputError) {
      draft.value = {
        ...draft.value,
        refusal: say.importing.inFile({ file: file.name, cause: sayFault(text) }),
      };
    } else {
      box.current!.value = text;
      read();
    }
  };
  // The box may have been filled before this script ran, or by the browser after Back.
  useEffect(() => {
    const lines = (text: string): string => text.replace(/\r\n?/g, "\n");
    const catchUp = (): void => {
      if (lines(box.current!.value) !== lines(draft.value.text)) read();
    };
    catchUp();
    addEventListener("pageshow", catchUp);
    return () => removeEventListener("pageshow", catchUp);
  }, []);

  return (
    <form class="mt-5 grid grid-cols-1 gap-3" method="post" action="/import" enctype="multipart/form-data">
      {refusal && <p id="problem" class="notice break-words" role="alert">{refusal}</p>}
      <label class="font-bold" for="text">{say.importing.paste}</label>
      <textarea
        ref={box}
        id="text"
        name="text"
        class="field -mt-2 w-full font-mono"
        dir="ltr"
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={refusal ? true : undefined}
        aria-describedby={refusal ? "problem" : undefined}
        onInput={() => {
          clearTimeout(timer.current);
          timer.current = setTimeout(read, TYPING_MS);
        }}
      >
        {/* The HTML parser drops a line break that opens a text area, which would shift every line's number. */}
        {/^[\r\n]/.test(sent.text) && typeof document === "undefined" ? `\n${sent.text}` : sent.text}
      </textarea>
      <label class="grid grid-cols-1 gap-1 font-bold">
        {say.importing.chooseFile}
        <input
          type="file"
          name="file"
          class="file-field w-full font-normal"
          onChange={(event) =>
            takeFile(event.currentTarget)}
        />
      </label>
      <div role="status" class="import-status">
        {!refusal && problem && (
          <p class={preview.choices.length > 1 ? "break-words" : "notice break-words"}>{problem}</p>
        )}
      </div>
      {preview && preview.choices.length > 0 && <ImportPreview preview={preview} draft={draft} />}
      <div class="mb-[3px] flex flex-col gap-3 sm:flex-row-reverse">
        <button type="submit" class="btn-main">{say.importing.play}</button>
        <noscript>
          <button type="submit" name="preview" class="btn w-full">{say.importing.showPreview}</button>
        </noscript>
      </div>
    </form>
  );
}
