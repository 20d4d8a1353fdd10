/** What leads from a finished board to a group: a new challenge, or a scoreboard that has the board. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { news } from "../../browser/today/news.ts";
import { dateOfBoard, groupLink } from "../../engine/groups/links.ts";
import { say } from "../../words/say.ts";
import { SignInLink } from "../player/SignInLink.tsx";
import { JoinForm } from "./JoinForm.tsx";

/** The name form, for a player who came by a group's link. */
function Answer({ id, date, name }: { id: string; date?: string; name: string }): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current!.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={card} class="answer">
      <h3 class="font-extrabold">{say.groups.showFriends}</h3>
      {/* After a daily board, the main button is Share. */}
      <JoinForm id={id} name={name} label={say.groups.join} main={!date} date={date} />
      <SignInLink next={groupLink(id, date)} />
    </div>
  );
}

/**
 * In a result: the way to the player's own scoreboards for the board at `path`, and into the group that they were
 * `invited` to. The invitation needs no server to be shown.
 */
export function GroupWays({ path, invited }: { path: string; invited?: string }): JSX.Element {
  const { groups = [], memberName = "" } = news().latest.value ?? {}, date = dateOfBoard(path);
  const [first, second] = groups.filter(({ board }) => board ? board === path : date);
  return (
    <div class="ways group-ways">
      {invited && !groups.some(({ id }) => id === invited) && (
        <Answer id={invited} date={date} name={memberName} />
      )}
      {first && (
        <a class="btn" href={second ? "/groups" : groupLink(first.id, first.board ? null : date)}>
          {second ? say.groups.yours : say.scoreboard.heading}
        </a>
      )}
    </div>
  );
}
