import type { JSX } from "preact";
import { groupLink } from "../../engine/groups/links.ts";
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

/** Joins a group under a name, or changes a member's name. A plain form, so that it works without scripts. */
export function JoinForm({ id, name, label, main, date }: Props): JSX.Element {
  return (
    <form class="flex flex-wrap items-end gap-2" method="post" action={groupLink(id, date)}>
      <input type="hidden" name="action" value="join" />
      <div class="min-w-0 flex-[9_1_15.5rem]">
        <NameField value={name} />
      </div>
      <button type="submit" class={`flex-auto ${main ? "btn-main" : "btn"}`}>{label}</button>
    </form>
  );
}
