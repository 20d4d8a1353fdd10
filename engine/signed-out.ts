/**
 * The server sets this cookie when it finds a device's token revoked, which makes the device a new player. Pages say
 * so until the player dismisses the notice, pairs the device again or deletes everything.
 */
export const SIGNED_OUT_COOKIE = "signed-out";
