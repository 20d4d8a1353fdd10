import type { JSX } from "preact";
import { GAME_NAMES } from "../../engine/tables/turn.ts";
import type { Group, Member } from "../../engine/groups/group.ts";
import type { Pace } from "../../engine/tables/limits.ts";
import { PaceField } from "./PaceField.tsx";

export interface InviteFormProps {
  group: Pick<Group, "id" | "title">;
  others: readonly Pick<Member, "id" | "name">[];
  /** The numbers of the members who are ticked. */
  invited: readonly number[];
  pace?: Pace;
  /** Why the form was just refused. */
  fault?: string;
}

/** Invites members of a group to a table of any game. */
export function InviteForm({ group, others, invited, pace, fault }: InviteFormProps): JSX.Element {
  return (
    <form class="mx-auto flex max-w-md flex-col gap-4 px-1 pt-3" method="post">
      <div>
        <a class="link" href={`/groups/${group.id}`}>
          <bdi>{group.title}</bdi>
        </a>
        <h1 class="title">Invite to a game</h1>
        <p class="text-muted">The game starts when everyone has said yes.</p>
      </div>
      {fault && <p class="notice" role="alert">{fault}</p>}
      {others.length === 0
        ? <p class="notice">Nobody else is in this group yet.</p>
        : (
          <div class="card flex flex-col gap-4">
            <fieldset class="flex min-w-0 flex-col gap-2">
              <legend class="mb-1 text-sm font-bold">Who do you want to play with?</legend>
              {others.map(({ id, name }) => (
                <label key={id} class="table-choice">
                  <input type="checkbox" name="members" value={id} checked={invited.includes(id)} />
                  <bdi class="min-w-0 break-words font-bold">{name}</bdi>
                </label>
              ))}
            </fieldset>
            <PaceField chosen={pace} />
            {Object.entries(GAME_NAMES).map(([kind, name]) => (
              <button key={kind} type="submit" class="btn-main" name="game" value={kind}>
                {`Invite to ${name}`}
              </button>
            ))}
          </div>
        )}
    </form>
  );
}
