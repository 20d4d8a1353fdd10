/** What a player is told about their devices and keys. None of it is a secret. */

/** What a device is, as far as its user agent says: "Safari" and "iPhone". */
export interface Make {
  browser?: string;
  system?: string;
}

export interface DeviceView extends Make {
  /** Names the device in a form that removes it. */
  handle: string;
  isThis: boolean;
  /** Dates in the player's zone. A device that an early release paired has neither. */
  added?: string;
  used?: string;
}

export type KeyKind = "passkey" | "recovery";

/** Its make is that of the device on which it was made. */
export interface KeyView extends Make {
  handle: string;
  kind: KeyKind;
  added: string;
}

/** The answer to `GET /api/player`. */
export interface PlayerStatus {
  /** Whether the player has a passkey or a recovery key. */
  kept: boolean;
  /** The games in their record. */
  played: number;
  palette: string | null;
}

/** The answer to `POST /api/sign-in`. */
export interface SignInReceipt {
  /** The browser belonged to another kept player, so nothing was merged. */
  switched: boolean;
  /** Whether the merge is complete. If not, `POST /api/merge` goes on with it. */
  done: boolean;
}
