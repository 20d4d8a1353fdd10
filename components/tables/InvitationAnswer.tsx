import type { JSX } from "preact";
import type { TableClient } from "../../browser/tables/client.ts";
import { say } from "../../words/say.ts";

/** The two answers to an invitation, whether to a group's game or to a rematch. */
export function InvitationAnswer({ client }: { client: TableClient }): JSX.Element {
  return (
    <>
      <button type="button" class="btn-main grow" onClick={() => client.act("accept")} data-accept>
        {say.lobby.accept}
      </button>
      <button type="button" class="btn grow" onClick={() => client.leave("decline")} data-decline>
        {say.lobby.decline}
      </button>
    </>
  );
}
