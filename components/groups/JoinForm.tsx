import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../../browser/site/request.ts";
import { groupLink } from "../../engine/groups/links.ts";
import { say } from "../../words/say.ts";
import { NameField } from "../site/NameField.tsx";

interface Props {
  id: string;
  name: string;
  /** The button's words. */
  label: string;
  main?: boolean;
  /** The day to show afterwards. */
  date?: string | null;
}

/**
 * Joins a group under a name, or changes a member's name. It works as a plain form, but a script can stay on the page
 * when the name is taken or the network is down.
 */
export function JoinForm({ id, name, label, main, date }: Props): JSX.Element {
  const [error, setError] = useState<string>(), page = groupLink(id, date);

  async function onSubmit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const name = new FormData(event.currentTarget).get("name");
    const outcome = await request(`/api/groups/${id}/join`, { name });
    if (outcome.state === "answered") location.assign(page);
    else setError(outcome.message ?? say.groups.unreachable);
  }

  return (
    <form class="flex flex-wrap items-end gap-2" method="post" action={page} onSubmit={onSubmit}>
      <input type="hidden" name="action" value="join" />
      <div class="min-w-0 flex-[9_1_15.5rem]">
        <NameField value={name} error={error} />
      </div>
      <button type="submit" class={`flex-auto ${main ? "btn-main" : "btn"}`}>{label}</button>
    </form>
  );
}
