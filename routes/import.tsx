import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { ImportExamples } from "../components/flood/ImportExamples.tsx";
import { Layout } from "../components/site/Layout.tsx";
import { InputError } from "../engine/errors.ts";
import { decodeText } from "../engine/flood/formats/text.ts";
import { makeBoardPath } from "../engine/flood/path.ts";
import { findBoard } from "../server/flood/boards.ts";
import { formText, readForm } from "../server/http/body.ts";
import { HttpError, redirect } from "../server/http/responses.ts";
import parse from "../server/jobs/import.ts";
import type { RequestState } from "../server/http/state.ts";

export const config: RouteConfig = { csp: true };

/** Well over the parser's own limit, so that text which is too long can still be handed back. */
const BODY_LIMIT = 1024 * 1024;

interface Data {
  text: string;
  problem?: string;
}

export const handler: Handlers<Data, RequestState> = {
  GET: (_req, ctx) => ctx.render({ text: "" }),

  async POST(req, ctx): Promise<Response> {
    let text = "", source = "";
    try {
      const form = await readForm(req, BODY_LIMIT);
      text = formText(form, "text");
      // A file comes first: after a refusal, the box still holds the text that the file is to replace.
      const file = [form.get("file"), form.get("text")].find((value) => value instanceof File && value.name);
      let input = text;
      if (file instanceof File) {
        source = `${file.name.slice(0, 80)}: `;
        input = decodeText(new Uint8Array(await file.arrayBuffer()));
        if (text.trim() === "") text = input;
      } else if (text.trim() === "") {
        throw new InputError("empty", "The box is empty. Paste a board into it, or choose a file.");
      }
      const { board, date } = await ctx.state.pool.run(
        parse,
        input,
        input.length < 5000 ? "quick" : "medium",
      );
      if (date) findBoard(makeBoardPath({ kind: "daily", date }));
      return redirect(makeBoardPath({ kind: "board", board }), 303);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HttpError)) throw error;
      const status = error instanceof HttpError && error.code !== "future_day" ? error.status : 422;
      return ctx.render({ text, problem: source + error.message }, { status });
    }
  },
};

export default function ImportPage({ data: { text, problem } }: PageProps<Data>): JSX.Element {
  return (
    <Layout
      title={problem ? "Board not imported" : "Import a board"}
      description="Play a flood puzzle from another game, a spreadsheet or a chat."
    >
      <h1 class="title">Import a board</h1>
      <p class="mt-1 text-muted">
        Bring a puzzle from another game, a spreadsheet or a chat, and play it with hints and a review.
      </p>
      <form class="mt-5 grid gap-3" method="post" action="/import" enctype="multipart/form-data">
        {problem && <p id="problem" class="notice min-w-0 break-words" role="alert">{problem}</p>}
        <label class="font-bold" for="text">Paste a board</label>
        <textarea
          id="text"
          name="text"
          class="field -mt-2 w-full font-mono"
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={problem ? true : undefined}
          aria-describedby={problem ? "problem" : undefined}
        >
          {/* HTML drops a line break that opens a text area, which would shift every line's number. */}
          {/^[\r\n]/.test(text) ? `\n${text}` : text}
        </textarea>
        <div class="flex flex-wrap items-end justify-between gap-4">
          <label class="grid min-w-0 gap-1 font-bold">
            Or choose a text or CSV file
            <input type="file" name="file" class="file-field w-full font-normal" />
          </label>
          <button type="submit" class="btn-main mb-[3px] w-full sm:w-auto">Play this board</button>
        </div>
      </form>
      <ImportExamples />
    </Layout>
  );
}
