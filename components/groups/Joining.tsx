import type { JSX } from "preact";
import { isFull, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { SignInLink } from "../player/SignInLink.tsx";
import { JoinForm } from "./JoinForm.tsx";

/** What a group's page says to someone who is not in it. `name` is the one to offer them. */
export function Joining({ view, name }: { view: GroupView; name: string }): JSX.Element {
  const { id, date, finished } = view;
  const signIn = <SignInLink next={groupLink(id, date)} />;
  return (
    <>
      {view.removed && (
        <p class="notice" data-removed>You were removed from this group. Your games are safe.</p>
      )}
      {isFull(view)
        ? (
          <section class="notice" data-full>
            <h2 class="heading">This group is full</h2>
            <p>{`It has room for ${MAX_MEMBERS} people. You can still play, and see how they did.`}</p>
            {signIn}
          </section>
        )
        : (
          <section class="card">
            <h2 class="heading">{date ? "Join this group" : "Add your name"}</h2>
            <p class="mb-3 text-sm text-muted">Anyone with the link will see your name and how you did.</p>
            <JoinForm id={id} name={name} label="Join" main={finished || date !== null} date={date} />
            {signIn}
          </section>
        )}
    </>
  );
}
