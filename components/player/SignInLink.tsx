import type { JSX } from "preact";
import { say } from "../../words/say.ts";

/** Goes with a form that asks for a name, so that someone in a new browser does not join as a second person. */
export function SignInLink({ next }: { next: string }): JSX.Element {
  return (
    <p class="text-center text-sm">
      <a class="link inline-block py-2" href={`/sign-in?${new URLSearchParams({ next })}`}>
        {say.signIn.playedBefore}
      </a>
    </p>
  );
}
