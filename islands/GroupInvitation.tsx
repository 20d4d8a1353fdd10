import type { JSX } from "preact";
import { Invitation } from "../components/site/Invitation.tsx";

export default function GroupInvitation({ url, text }: { url: string; text: string }): JSX.Element {
  return <Invitation url={url} text={text} note="Anyone who has it can join." />;
}
