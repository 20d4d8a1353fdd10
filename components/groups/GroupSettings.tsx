import type { ComponentChildren, JSX } from "preact";
import { FEW_LEFT, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupView, MemberView } from "../../engine/groups/view.ts";
import { count, isolated } from "../../engine/words.ts";
import { JoinForm } from "./JoinForm.tsx";
import { TitleField } from "./TitleField.tsx";

interface ActionProps {
  action: "leave" | "remove" | "renew" | "close";
  title: string;
  /** What it will do. */
  about: string;
  /** The words on the button that does it. */
  confirm: string;
  children?: ComponentChildren;
}

function Setting({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="border-t border-line">
      <summary class="cursor-pointer py-2.5 font-semibold">{title}</summary>
      <div class="pb-4">{children}</div>
    </details>
  );
}

/** Nothing here can be undone, so each action opens to say what it does before it offers its button. */
function Action({ action, title, about, confirm, children }: ActionProps): JSX.Element {
  return (
    <Setting title={title}>
      <form class="flex flex-col items-start gap-3" method="post">
        <p class="max-w-full break-words text-sm text-muted">{about}</p>
        {children}
        <button type="submit" class="btn-danger" name="action" value={action}>{confirm}</button>
      </form>
    </Setting>
  );
}

function FounderActions({ title, others }: { title: string; others: MemberView[] }): JSX.Element {
  return (
    <>
      <Setting title="Rename the group">
        <form class="flex flex-col items-start gap-3" method="post">
          <TitleField label="New name" value={title} />
          <button type="submit" class="btn" name="action" value="rename">Rename</button>
        </form>
      </Setting>
      {others.length > 0 && (
        <Action
          action="remove"
          title="Remove a member"
          about="Their scores go too, and they will be told. To stop them from coming back, change the link."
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
        title="Change the link"
        about="The old link and QR code stop letting new people in. Everyone who has joined stays."
        confirm="Make a new link"
      />
      <Action
        action="close"
        title="Close the group"
        about="The scoreboard will be gone for everyone, and you can't get it back. Everyone keeps their own games."
        confirm="Close for good"
      />
    </>
  );
}

function aboutLeaving(isFounder: boolean, others: MemberView[]): string {
  if (others.length === 0) return "You are the only member, so the group will close.";
  if (isFounder) return `Your scores go with you. ${isolated(others[0].name)} will run the group.`;
  return "Your scores go with you.";
}

/** What a member can change, and what the founder can. */
export function GroupSettings({ view, you }: { view: GroupView; you: MemberView }): JSX.Element {
  const others = view.members.filter((member) => member !== you), isFounder = view.members[0] === you;
  const room = MAX_MEMBERS - view.members.length;
  return (
    <section class="px-4">
      <h2 class="heading mb-2">Settings</h2>
      <Setting title="Change your name">
        <JoinForm id={view.id} name={you.name} label="Save" date={view.date} />
      </Setting>
      {isFounder && <FounderActions title={view.title} others={others} />}
      <Action
        action="leave"
        title="Leave the group"
        about={aboutLeaving(isFounder, others)}
        confirm="Leave"
      />
      {room <= FEW_LEFT && (
        <p class="border-t border-line pt-3 text-sm text-muted">
          {room ? `There is room for ${count(room, "more member")}.` : "This group is full."}
        </p>
      )}
    </section>
  );
}
