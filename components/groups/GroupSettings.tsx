import type { ComponentChildren, JSX } from "preact";
import { IDLE_DAYS, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupView, MemberView } from "../../engine/groups/view.ts";
import { isolated } from "../../engine/words.ts";
import { JoinForm } from "./JoinForm.tsx";

interface ActionProps {
  action: "leave" | "remove" | "renew" | "close";
  title: string;
  /** What it will do. */
  about: string;
  /** The words on the button that does it. */
  confirm: string;
  children?: ComponentChildren;
}

/** Nothing here can be undone, so each action opens to say what it does before it offers its button. */
function Action({ action, title, about, confirm, children }: ActionProps): JSX.Element {
  return (
    <details class="border-t-2 border-line">
      <summary class="cursor-pointer py-2.5 font-bold">{title}</summary>
      <form class="flex flex-col items-start gap-3 pb-4" method="post">
        <p class="max-w-full break-words text-sm text-muted">{about}</p>
        {children}
        <button type="submit" class="btn-danger" name="action" value={action}>{confirm}</button>
      </form>
    </details>
  );
}

function FounderActions({ others }: { others: MemberView[] }): JSX.Element {
  return (
    <>
      {others.length > 0 && (
        <Action
          action="remove"
          title="Remove a member"
          about="Their results leave the group with them. To keep them out, renew the link as well."
          confirm="Remove"
        >
          <select class="field w-full" name="member" aria-label="Member" required>
            <option value="">Choose…</option>
            {others.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
          </select>
        </Action>
      )}
      <Action
        action="renew"
        title="Renew the link"
        about="The present link and QR code stop working for anyone who has not joined. Members stay."
        confirm="Make a new link"
      />
      <Action
        action="close"
        title="Close the group"
        about="The scoreboard goes for everyone, and cannot be brought back. Each player keeps their own games."
        confirm="Close for good"
      />
    </>
  );
}

function aboutLeaving(isFounder: boolean, others: MemberView[]): string {
  if (others.length === 0) return "You are the only member, so the group will close.";
  return `Your results leave with you.${isFounder ? ` ${isolated(others[0].name)} will run the group.` : ""}`;
}

/** What a member can change, and what the founder can. */
export function GroupSettings({ view, you }: { view: GroupView; you: MemberView }): JSX.Element {
  const others = view.members.filter((member) => member !== you), isFounder = view.members[0] === you;
  return (
    <section class="card">
      <h2 class="heading mb-2">Settings</h2>
      <details class="border-t-2 border-line">
        <summary class="cursor-pointer py-2.5 font-bold">Change your name</summary>
        <div class="pb-4">
          <JoinForm id={view.id} name={you.name} label="Save" date={view.date} />
        </div>
      </details>
      <Action
        action="leave"
        title="Leave the group"
        about={aboutLeaving(isFounder, others)}
        confirm="Leave"
      />
      {isFounder && <FounderActions others={others} />}
      <p class="border-t-2 border-line pt-3 text-sm text-muted">
        {`A group holds ${MAX_MEMBERS} members, and expires after ${IDLE_DAYS} days with no result or change.`}
      </p>
    </section>
  );
}
