/**
 * Over HTTP/1.1 a browser opens six connections to a site, for all its tabs together, and a stream holds one.
 * So only the few tabs that were looked at last have a stream; the others ask now and then.
 */
const STREAMING_TABS = 3;

export interface StreamShare {
  mayStream(): boolean;
  /** Puts this tab first in line. */
  claim(): void;
  release(): void;
}

/** `onChange` is called when another tab comes or goes. */
export function shareStreams(onChange: () => void): StreamShare {
  const own = Math.random();
  /** The tabs that have claimed since this one did. */
  const ahead = new Set<number>();
  let channel: BroadcastChannel | undefined;
  return {
    mayStream: () => ahead.size < STREAMING_TABS,
    claim(): void {
      ahead.clear();
      channel ??= new BroadcastChannel("color-match:streams");
      channel.onmessage = ({ data: [tab, claims] }) => {
        if (claims) ahead.add(tab);
        else ahead.delete(tab);
        onChange();
      };
      channel.postMessage([own, true]);
    },
    release(): void {
      channel?.postMessage([own, false]);
      channel?.close();
      channel = undefined;
    },
  };
}
