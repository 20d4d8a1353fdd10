/** Who must hear of a win in a group. */
import { type Caller, type Group, memberOf } from "./group.ts";

export interface ChallengeCall {
  readonly player: string;
  readonly reason: "challenge";
  readonly group: Group;
  /** Who has finished its board. */
  readonly name: string;
}

/** The founder of a challenge hears that another member has finished it. A daily group calls nobody. */
export function callsOfWin(group: Group, winner: Caller): ChallengeCall[] {
  const [founder] = group.members, member = memberOf(group, winner);
  if (!group.board || !member || member === founder) return [];
  return [{ player: founder.player, reason: "challenge", group, name: member.name }];
}
