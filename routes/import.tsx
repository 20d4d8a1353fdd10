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
import { sayRefusal } from "../server/http/failures.ts";
import { HttpError, redirect } from "../server/http/responses.ts";
import type { RequestState } from "../server/http/state.ts";
import { previewJob } from "../server/flood/jobs.ts";
import { say } from "../words/say.ts";

export const config: RouteConfig = { csp: true };

/** Well over the parser's own limit, so that text which is too long can still be handed back. */
const BODY_LIMIT = 1024 * 1024;

export const handler: Handlers<Draft, RequestState> = {
  GET: (_req, ctx) => ctx.render({ text: "" }),

  async POST(req, ctx): Promise<Response> {
    const draft: Draft = { text: "" };
    let fileName = "";
    const refuse = (cause: string, status = 422): Response | Promise<Response> => {
      const refusal = fileName ? say.importing.inFile({ file: fileName, cause }) : cause;
      return ctx.render({ ...draft, refusal }, { status });
    };
    try {
      const form = await readForm(req, BODY_LIMIT);
      let input = draft.text = formText(form, "text");
      draft.start = formText(form, "start");
      // A file comes first: after a refusal, the box still holds the text that the file is to replace.
      const file = [form.get("file"), form.get("text")].find((value) => value instanceof File && value.name);
      if (file instanceof File) {
        fileName = file.name.slice(0, 80);
        input = checkIsText(legacyHookDecode(await file.arrayBuffer()));
        if (draft.text.trim() === "") draft.text = input;
      } else if (input.trim() === "") {
        return refuse(say.importing.empty);
      }
      const preview = await ctx.state.share.run(previewJob, input, input.length < 5000 ? "quick" : "slow");
      // The next request reads the box, so it must hold what the preview shows.
      if (preview.choices.length > 0) Object.assign(draft, { text: input, preview });

      const chosen = chosenIn(preview, formText(form, "board"));
      draft.chosen = chosen?.path;
      if (!chosen) return refuse(problemOf(preview)!);
      const board = withStart(chosen.board, draft.start);
      if (form.has("preview")) return ctx.render(draft);
      return redirect(makeBoardPath({ kind: "board", board }) + leftOutQuery(notesOn(preview, chosen)), 303);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof HttpError)) throw error;
      return refuse(sayRefusal(error), error instanceof HttpError ? error.status : 422);
    }
  },
};

export default function ImportPage({ data }: PageProps<Draft>): JSX.Element {
  return (
    <Layout
      title={data.refusal ? say.importing.refusedTitle : say.importing.title}
      description={say.importing.description}
    >
      <h1 class="title">{say.importing.title}</h1>
      <p class="mt-1 text-muted">{say.importing.intro}</p>
      <ImportBoard {...data} />
      <ImportExamples />
    </Layout>
  );
}
