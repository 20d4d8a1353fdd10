import type { Standing } from "./progress.ts";

/** A position as the practice page is given it. */
export interface PracticeView {
  readonly position: string;
  /** Missing unless the position is of the stock. */
  readonly grade?: number;
  /** It is a mistake of the player's own. */
  readonly own: boolean;
  /** Missing while the record cannot be read. */
  readonly standing?: Standing;
}
