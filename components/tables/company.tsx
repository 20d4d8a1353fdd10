/** Who is at the table, and what they say. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableClient } from "../../browser/tables/client.ts";
import { type Reaction, REACTIONS } from "../../engine/tables/reactions.ts";
import { shownName } from "../../words/names.ts";
import { say } from "../../words/say.ts";
import { Dialog } from "../site/Dialog.tsx";
import { Switch } from "../site/Switch.tsx";

const SHOWN_MS = 4000;

/** Whether a person has the table in sight: a full dot or a hollow one. */
export function Presence({ present }: { present: boolean }): JSX.Element {
  return (
    <span
      class="table-presence"
      role="img"
      title={present ? say.tables.present : say.tables.absent}
      data-present={String(present)}
    />
  );
}

/** A seat's latest reaction, for a few seconds from when it comes. One from before the page opened is old news. */
export function ReactionBubble({ client, seat }: { client: TableClient; seat: number }): JSX.Element {
  const { reaction, name } = client.view.value.seats[seat];
  const [shown, setShown] = useState<Reaction>();
  const latest = useRef(reaction?.at);
  useEffect(() => {
    if (reaction && reaction.at !== latest.current) setShown(reaction);
    latest.current = reaction?.at;
  }, [reaction?.at]);
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite">
      {shown && client.showsReactions.value && (
        <p key={shown.at} class="table-bubble" data-reaction={shown.name}>
          <span class="sr-only">{`${shownName(name)}: `}</span>
          {say.tables.reactions[shown.name]}
        </p>
      )}
    </div>
  );
}

export function ReactionsDialog({ client, onClose }: { client: TableClient; onClose(): void }): JSX.Element {
  return (
    <Dialog title={say.tables.saySomething} onClose={onClose}>
      <form method="dialog" class="my-2 grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] gap-3">
        {REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="submit"
            class="btn px-2"
            onClick={() => client.act("react", { reaction })}
            data-react={reaction}
          >
            {say.tables.reactions[reaction]}
          </button>
        ))}
      </form>
      <ShowReactions client={client} />
    </Dialog>
  );
}

export function ShowReactions({ client }: { client: TableClient }): JSX.Element {
  return (
    <Switch
      name="reactions"
      label={say.tables.showReactions}
      on={client.showsReactions.value}
      onChange={(on) => client.showReactions(on)}
    />
  );
}
