import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { JSX } from "preact";
import { ImportExamples } from "../components/flood/import/ImportExamples.tsx";
import type { Draft } from "../components/flood/import/ImportPreview.tsx";
import { leftOutQuery } from "../components/flood/import/LeftOut.tsx";
import { notesOn, problemOf } from "../components/flood/import/words.ts";
import { Layout } from "../components/site/Layout.tsx";
import { checkIsText, InputError } from "../engine/errors.ts";
import { withStart } from "../engine/flood/board.ts";
import { chosenIn } from "../engine/flood/formats/preview.ts";
import { makeBoardPath } from "../engine/flood/path.ts";
import ImportBoard from "../islands/ImportBoard.tsx";
import { formText, readForm } from "../server/http/body.ts";
import { HttpError, redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { previewJob } from "../server/flood/jobs.ts";

export const config: RouteConfig = { csp: true };

/** Well over the parser's own limit, so that text which is too long can still be handed back. */
const BODY_LIMIT = 1024 * 1024;

export const handler: Handlers<Draft, RequestState> = {
  GET: (_req, ctx) => ctx.render({ text: "" }),

  async POST(req, ctx): Promise<Response> {
    const draft: Draft = { text: "" };
    let source = "";
    try {
      const form = await readForm(req, BODY_LIMIT);
      let input = draft.text = formText(form, "text");
      draft.start = formText(form, "start");
      // A file comes first: after a refusal, the box still holds the text that the file is to replace.
      const file = [form.get("file"), form.get("text")].find((value) => value instanceof File && value.name);
      if (file instanceof File) {
        source = `${file.name.slice(0, 80)}: `;
        input = checkIsText(legacyHookDecode(await file.arrayBuffer()));
        if (draft.text.trim() === "") draft.text = input;
      } else if (input.trim() === "") {
        throw new InputError("empty", "The box is empty. Paste a board into it, or choose a file.");
      }
      const preview = await ctx.state.share.run(previewJob, input, input.length < 5000 ? "quick" : "slow");
      // The next request reads the box, so it must hold what the preview shows.
      if (preview.choices.length > 0) Object.assign(draft, { text: input, preview });

      const chosen = chosenIn(preview, formText(form, "board"));
      draft.chosen = chosen?.path;
      if (!chosen) throw new InputError("not_chosen", problemOf(preview)!);
      const board = withStart(chosen.board, draft.start);
      if (form.has("preview")) return ctx.render(draft);
      return redirect(makeBoardPath({ kind: "board", board }) + leftOutQuery(notesOn(preview, chosen)), 303);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HttpError)) throw error;
      const status = error instanceof HttpError ? error.status : 422;
      return ctx.render({ ...draft, refusal: source + error.message }, { status });
    }
  },
};

export default function ImportPage({ data }: PageProps<Draft>): JSX.Element {
  return (
    <Layout
      title={data.refusal ? "Board not imported" : "Import a board"}
      description="Play a flood puzzle from another game, a spreadsheet or a chat."
    >
      <h1 class="title">Import a board</h1>
      <p class="mt-1 text-muted">
        Bring a puzzle from another game, a spreadsheet or a chat, and play it with hints and a review.
      </p>
      <ImportBoard {...data} />
      <ImportExamples />
    </Layout>
  );
}
