import type { JSX } from "preact";
import { isFull, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { JoinForm } from "./JoinForm.tsx";

/** What a group's page says to someone who is not in it. `name` is the one to offer them. */
export function Joining({ view, name }: { view: GroupView; name: string }): JSX.Element {
  if (isFull(view)) {
    return (
      <section class="notice" data-full>
        <h2 class="heading">This group is full</h2>
        <p>
          {`It has ${MAX_MEMBERS} members, which is the limit. You can still play the board and see how they did.`}
        </p>
      </section>
    );
  }
  return (
    <section class="card">
      <h2 class="heading">{view.date ? "Join this group" : "Go on the scoreboard"}</h2>
      <p class="mb-3 text-sm text-muted">
        {`${
          view.finished ? "" : "Before or after you play. "
        }Anyone with the link will see your name and your ${view.date ? "daily results" : "result"}.`}
      </p>
      <JoinForm
        id={view.id}
        name={name}
        label="Join"
        main={view.finished || view.date !== null}
        date={view.date}
      />
    </section>
  );
}
