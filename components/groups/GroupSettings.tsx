import type { ComponentChildren, JSX } from "preact";
import { FEW_LEFT, MAX_MEMBERS } from "../../engine/groups/limits.ts";
import type { GroupView, MemberView } from "../../engine/groups/view.ts";
import { say } from "../../words/say.ts";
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
      <Setting title={say.groups.renameHeading}>
        <form class="flex flex-col items-start gap-3" method="post">
          <TitleField label={say.groups.newName} value={title} />
          <button type="submit" class="btn" name="action" value="rename">{say.groups.rename}</button>
        </form>
      </Setting>
      {others.length > 0 && (
        <Action
          action="remove"
          title={say.groups.removeHeading}
          about={say.groups.removeAbout}
          confirm={say.groups.remove}
        >
          <select class="field w-full" name="member" aria-label={say.groups.member} required>
            <option value="">{say.groups.choose}</option>
            {others.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
          </select>
        </Action>
      )}
      <Action
        action="renew"
        title={say.groups.renewHeading}
        about={say.groups.renewAbout}
        confirm={say.groups.renew}
      />
      <Action
        action="close"
        title={say.groups.closeHeading}
        about={say.groups.closeAbout}
        confirm={say.groups.close}
      />
    </>
  );
}

function aboutLeaving(isFounder: boolean, others: MemberView[]): string {
  if (others.length === 0) return say.groups.leaveAlone;
  if (isFounder) return say.groups.leaveFounder({ name: others[0].name });
  return say.groups.leaveAbout;
}

/** What a member can change, and what the founder can. */
export function GroupSettings({ view, you }: { view: GroupView; you: MemberView }): JSX.Element {
  const others = view.members.filter((member) => member !== you), isFounder = view.members[0] === you;
  const room = MAX_MEMBERS - view.members.length;
  return (
    <section class="px-4">
      <h2 class="heading mb-2">{say.groups.settings}</h2>
      <Setting title={say.groups.changeName}>
        <JoinForm id={view.id} name={you.name} label={say.groups.save} date={view.date} />
      </Setting>
      {isFounder && <FounderActions title={view.title} others={others} />}
      <Action
        action="leave"
        title={say.groups.leaveHeading}
        about={aboutLeaving(isFounder, others)}
        confirm={say.groups.leave}
      />
      {room <= FEW_LEFT && (
        <p class="border-t border-line pt-3 text-sm text-muted">
          {room ? say.groups.room({ room }) : say.groups.full}
        </p>
      )}
    </section>
  );
}
