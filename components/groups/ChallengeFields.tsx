import type { JSX } from "preact";
import { type Challenge, challengeQuery } from "../../engine/flood/link.ts";

/** Carries a challenge from one form to the next, in a game played without JavaScript. */
export function ChallengeFields({ challenge }: { challenge: Challenge }): JSX.Element {
  return (
    <>
      {[...new URLSearchParams(challengeQuery(challenge))].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
    </>
  );
}
