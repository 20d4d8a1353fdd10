import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copy, type Handover, share } from "../../browser/site/share.ts";
import { Icon, LINK, SHARE } from "./Icon.tsx";
import { say } from "../../words/say.ts";

interface Props {
  url: string;
  /** What goes before the link in a message. */
  text: string;
  /** Says what the link lets people do. */
  note: string;
}

/** The link to a table or a group, with buttons that send and copy it. */
export function Invitation(
  { url, text, note }: Props,
): JSX.Element {
  const field = useRef<HTMLInputElement>(null), words = say.site.invitation;
  const [handover, setHandover] = useState<Handover>();
  useEffect(() => {
    if (handover === "failed") field.current!.select();
  }, [handover]);
  return (
    <div class="card flex flex-col gap-3">
      <label class="flex flex-col gap-1 font-bold">
        {words.send}
        <input
          ref={field}
          class="field w-full text-ellipsis font-normal"
          dir="ltr"
          readOnly
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
          data-table-link
        />
      </label>
      <div class="flex flex-wrap gap-3 [&>*]:flex-1">
        <button
          type="button"
          class="btn-main"
          onClick={() => share({ text, url }).then(setHandover)}
        >
          <Icon d={SHARE} />
          {words.share}
        </button>
        <button type="button" class="btn" onClick={() => copy(url).then(setHandover)}>
          <Icon d={LINK} />
          {words.copy}
        </button>
      </div>
      <p class="min-h-[1.25rem] text-center text-sm text-muted" role="status">
        {handover === "copied" ? words.copied : handover === "failed" ? words.selected : note}
      </p>
    </div>
  );
}
