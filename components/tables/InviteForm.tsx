import type { JSX } from "preact";
import { GAME_KINDS } from "../../engine/tables/turn.ts";
import type { Group, Member } from "../../engine/groups/group.ts";
import type { Pace } from "../../engine/tables/limits.ts";
import { say } from "../../words/say.ts";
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
        <h1 class="title">{say.lobby.invite}</h1>
        <p class="text-muted">{say.lobby.inviteAbout}</p>
      </div>
      {fault && <p class="notice" role="alert">{fault}</p>}
      {others.length === 0
        ? <p class="notice">{say.lobby.nobodyElse}</p>
        : (
          <div class="card flex flex-col gap-4">
            <fieldset class="flex min-w-0 flex-col gap-2">
              <legend class="mb-1 text-sm font-bold">{say.lobby.inviteWhom}</legend>
              {others.map(({ id, name }) => (
                <label key={id} class="table-choice">
                  <input type="checkbox" name="members" value={id} checked={invited.includes(id)} />
                  <bdi class="min-w-0 break-words font-bold">{name}</bdi>
                </label>
              ))}
            </fieldset>
            <PaceField chosen={pace} />
            {GAME_KINDS.map((kind) => (
              <button key={kind} type="submit" class="btn-main" name="game" value={kind}>
                {say.lobby.inviteTo({ game: say.names.games[kind] })}
              </button>
            ))}
          </div>
        )}
    </form>
  );
}
