import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sendUnsentPalette } from "../browser/player/palette.ts";
import { KeyButtons, LeavingButton as Leaving, type LeavingProps } from "../components/player/buttons.tsx";
import { PasskeyButton } from "../components/player/PasskeyButton.tsx";
import { say } from "../words/say.ts";

export function AddPasskey({ first }: { first: boolean }): JSX.Element {
  const label = first ? say.player.makePasskey : say.player.makeAnotherPasskey;
  return (
    <PasskeyButton
      to="make"
      label={label}
      main={first}
      onDone={() => location.replace("/player?done=passkey")}
    />
  );
}

export function PasskeySignIn({ next }: { next: string }): JSX.Element {
  return (
    <PasskeyButton
      to="sign-in"
      label={say.signIn.withPasskey}
      main
      onDone={() => location.replace(next)}
    />
  );
}

export function LeavingButton(props: LeavingProps): JSX.Element {
  return <Leaving {...props} />;
}

export function CopyKey({ text }: { text: string }): JSX.Element {
  return <KeyButtons text={text} />;
}

/** For the pages from which another device is let in. */
export function SharePalette(): null {
  useEffect(() => void sendUnsentPalette(), []);
  return null;
}
