import type { JSX } from "preact";
import { isFull, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import { groupLink } from "../../engine/groups/links.ts";
import type { GroupView } from "../../engine/groups/view.ts";
import { say } from "../../words/say.ts";
import { SignInLink } from "../player/SignInLink.tsx";
import { JoinForm } from "./JoinForm.tsx";

/** What a group's page says to someone who is not in it. `name` is the one to offer them. */
export function Joining({ view, name }: { view: GroupView; name: string }): JSX.Element {
  const { id, date, finished } = view;
  const signIn = <SignInLink next={groupLink(id, date)} />;
  return (
    <>
      {view.removed && <p class="notice" data-removed>{say.groups.removed}</p>}
      {isFull(view)
        ? (
          <section class="notice" data-full>
            <h2 class="heading">{say.groups.fullHeading}</h2>
            <p>{say.groups.fullAbout({ most: MAX_MEMBERS })}</p>
            {signIn}
          </section>
        )
        : (
          <section class="card">
            <h2 class="heading">{date ? say.groups.joinHeading : say.groups.addName}</h2>
            <p class="mb-3 text-sm text-muted">{say.groups.whoSees}</p>
            <JoinForm
              id={id}
              name={name}
              label={say.groups.join}
              main={finished || date !== null}
              date={date}
            />
            {signIn}
          </section>
        )}
    </>
  );
}
