import type { JSX } from "preact";
import { SignedOutForm } from "../components/player/SignedOutForm.tsx";

export default function SignedOut(): JSX.Element {
  return <SignedOutForm />;
}
