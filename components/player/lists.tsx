/** A player's devices and keys, each with the form that removes it. */
import type { ComponentChildren, JSX } from "preact";
import { shortDate } from "../../words/dates.ts";
import type { DeviceView, KeyView, Make } from "../../engine/player/view.ts";
import { say } from "../../words/say.ts";

function nameOf({ browser, system }: Make): string | undefined {
  return browser && system ? say.player.make({ browser, system }) : browser ?? system;
}

function Row(
  { name, notes, children }: { name: string; notes: string[]; children?: ComponentChildren },
): JSX.Element {
  return (
    <li class="flex flex-wrap items-center justify-between gap-x-3 rounded-xl bg-well px-3 py-2">
      <div class="min-w-0 flex-[1_1_8rem] break-words">
        <b>{name}</b>
        {notes.map((note) => <p key={note} class="text-sm text-muted">{note}</p>)}
      </div>
      {children}
    </li>
  );
}

interface RemovalProps {
  what: "device" | "key";
  handle: string;
  question: string;
}

/** It asks first: the page that follows has the next row under the same finger, and a key cannot be brought back. */
function Removal({ what, handle, question }: RemovalProps): JSX.Element {
  return (
    <details class="[&[open]]:w-full">
      <summary class="link w-fit cursor-pointer list-none py-2 text-sm [&::-webkit-details-marker]:hidden">
        {say.player.remove}
      </summary>
      <form class="flex flex-col gap-2 pb-2" method="post" action="/player">
        <p class="text-sm">{question}</p>
        <input type="hidden" name="handle" value={handle} />
        <button type="submit" class="btn-danger" name="remove" value={what}>
          {say.player.removeConfirm}
        </button>
      </form>
    </details>
  );
}

function notesOn({ isThis, added, used }: DeviceView): string[] {
  return [
    ...isThis ? [say.player.thisDevice] : [],
    ...added ? [say.player.added({ date: shortDate(added) })] : [],
    ...used && used !== added && !isThis ? [say.player.lastPlayed({ date: shortDate(used) })] : [],
  ];
}

export function DeviceList({ devices }: { devices: DeviceView[] }): JSX.Element {
  return (
    <ul class="flex flex-col gap-2" data-devices>
      {devices.map((device) => (
        <Row key={device.handle} name={nameOf(device) ?? say.player.namelessDevice} notes={notesOn(device)}>
          {!device.isThis && (
            <Removal what="device" handle={device.handle} question={say.player.removeDevice} />
          )}
        </Row>
      ))}
    </ul>
  );
}

export function KeyList({ keys }: { keys: KeyView[] }): JSX.Element | null {
  if (keys.length === 0) return null;
  return (
    <ul class="flex flex-col gap-2" data-keys>
      {keys.map((key) => (
        <Row
          key={key.handle}
          name={key.kind === "recovery" ? say.player.yourKey : nameOf(key) ?? say.player.aPasskey}
          notes={[say.player.made({ date: shortDate(key.added) })]}
        >
          <Removal what="key" handle={key.handle} question={say.player.removeKey} />
        </Row>
      ))}
    </ul>
  );
}
