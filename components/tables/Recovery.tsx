/** Getting a seat back in another browser: what its holder, the returning player and the others each see. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copy, type Handover } from "../../browser/site/share.ts";
import type { TableClient } from "../../browser/tables/client.ts";
import { describeWait, PASS_MS } from "../../engine/tables/limits.ts";
import { PERSON } from "../azool/icons.ts";
import { QrCode } from "../site/QrCode.tsx";
import { Dialog } from "../site/Dialog.tsx";
import { Icon, LINK } from "../site/Icon.tsx";

interface Props {
  client: TableClient;
}

/** For a seated player: a link that moves their seat to wherever it is opened. */
export function CarrySeatDialog(
  { client, url, onClose }: Props & { url: string; onClose(): void },
): JSX.Element {
  const [link, setLink] = useState<string>();
  const [handover, setHandover] = useState<Handover>();
  useEffect(() => {
    client.createPass().then((pass) => pass ? setLink(`${url}?pass=${pass}`) : onClose());
  }, []);
  return (
    <Dialog title="Move my seat" onClose={onClose}>
      <div class="flex flex-col items-center gap-3">
        <p>
          Open this link in the browser where you want to play. It works once, within{" "}
          {describeWait(PASS_MS)}. Whoever has it can take your seat.
        </p>
        {link
          ? <QrCode text={link} label="The link to your seat, as a QR code" />
          : <div class="aspect-square w-56 max-w-full" />}
        <input
          class="field w-full text-ellipsis"
          aria-label="The link to your seat"
          readOnly
          value={link ?? ""}
          onFocus={({ currentTarget }) => currentTarget.select()}
          data-seat-link={link}
        />
        <button
          type="button"
          class="btn-main w-full"
          disabled={!link}
          onClick={() => copy(link!).then(setHandover)}
        >
          <Icon d={LINK} />
          <span role="status">{handover === "copied" ? "Copied" : "Copy the link"}</span>
        </button>
        {handover === "failed" && <p role="alert">This browser cannot copy it. Select the link above.</p>}
      </div>
    </Dialog>
  );
}

/** For whoever opens that link. Opening it changes nothing, since a chat app may do so for a preview. */
export function PassOffer(
  { client, secret, seat, onDone }: Props & { secret: string; seat: number; onDone(): void },
): JSX.Element {
  async function accept(): Promise<void> {
    const done = await client.act("recover", { pass: secret });
    if (done || client.connection.value === "live") onDone();
  }
  return (
    <div class="card mx-auto mt-3 flex max-w-md flex-col gap-3">
      <h1 class="title">Play on here?</h1>
      <p>
        <b>
          <bdi>{client.view.value.seats[seat].name}</bdi>
        </b>’s seat will move to this browser. The one that has it now will only watch.
      </p>
      <button type="button" class="btn-main" onClick={accept} data-recover>Move the seat here</button>
      <p class="font-bold text-bad" role="status">{client.notice.value}</p>
    </div>
  );
}

/** For a spectator who was a player in another browser. */
export function ClaimSeatDialog({ client, onClose }: Props & { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Get your seat back" onClose={onClose}>
      <p>
        Did you sit down in another browser, such as a chat app’s? Say who you are, and the players can hand
        your seat over.
      </p>
      <form method="dialog" class="mt-3 flex flex-col gap-3">
        {client.view.value.seats.map(({ kind, name }, seat) =>
          kind === "human" && (
            <button
              key={seat}
              type="submit"
              class="btn"
              onClick={() => client.act("claim", { seat })}
              data-claim={seat}
            >
              <Icon d={PERSON} />
              <span class="min-w-0 break-words">
                I am <bdi>{name}</bdi>
              </span>
            </button>
          )
        )}
      </form>
    </Dialog>
  );
}

/** For a player who may answer such a claim. */
export function ClaimAnswer({ client }: Props): JSX.Element {
  const answer = (agree: boolean): unknown =>
    client.act("hand-over", { claim: client.view.value.claim!.id, agree });
  return (
    <>
      <button type="button" class="btn-main" onClick={() => answer(true)} data-hand-over>Hand it over</button>
      <button type="button" class="btn" onClick={() => answer(false)}>No</button>
    </>
  );
}
