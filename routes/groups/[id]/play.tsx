import type { Handlers, PageProps, RouteConfig } from "$fresh/server.ts";
import type { JSX } from "preact";
import { Layout } from "../../../components/site/Layout.tsx";
import { InviteForm, type InviteFormProps } from "../../../components/tables/InviteForm.tsx";
import { InputError } from "../../../engine/errors.ts";
import { formText, readForm } from "../../../server/http/body.ts";
import { sayRefusal, STATUSES } from "../../../server/http/failures.ts";
import { redirect } from "../../../server/http/responses.ts";
import type { RequestState } from "../../../server/http/state.ts";
import { findCompany, inviteMembers } from "../../../server/tables/invitations.ts";
import { paceInForm, REPEAT_MS } from "../../../server/tables/pages.ts";
import { parseKind } from "../../../server/tables/requests.ts";
import { say } from "../../../words/say.ts";

export const config: RouteConfig = { csp: true };

export const handler: Handlers<InviteFormProps, RequestState> = {
  async GET(_req, ctx): Promise<Response> {
    const company = await findCompany(ctx.state, ctx.params.id), { others } = company;
    return ctx.render({ ...company, invited: others.length === 1 ? [others[0].id] : [] });
  },

  async POST(req, ctx): Promise<Response> {
    const form = await readForm(req), company = await findCompany(ctx.state, ctx.params.id);
    const kind = parseKind(formText(form, "game")), invited = form.getAll("members").map(Number);
    const pace = paceInForm(form);
    try {
      const id = await inviteMembers(ctx.state, company, invited, { kind, ...pace, repeatMs: REPEAT_MS });
      return redirect(`/${kind}/tables/${id}`, 303);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return ctx.render({ ...company, invited, pace, fault: sayRefusal(error) }, {
        status: STATUSES[error.code] ?? 422,
      });
    }
  },
};

export default function InviteToTable({ data }: PageProps<InviteFormProps>): JSX.Element {
  return (
    <Layout title={say.lobby.invite}>
      <InviteForm {...data} />
    </Layout>
  );
}
