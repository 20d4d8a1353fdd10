import type { JSX } from "preact";
import { Invitation } from "../components/site/Invitation.tsx";
import { say } from "../words/say.ts";

export default function GroupInvitation({ url, text }: { url: string; text: string }): JSX.Element {
  return <Invitation url={url} text={text} note={say.groups.linkNote} />;
}
