import type { LabMatchFragment } from "../api/generated/graphql";
import { store } from "../store";

// All in memory only, so that the answer is still there after a look at its evidence.

export const typed = store("");

type Question = {
  text: string;
  /** If it was chosen among the stored demands. */
  chosenId?: string;
  /** If it is stored, as it is from its first outcome on. */
  id?: string;
  /** As they were when ticked, so that no filter takes them off. */
  shortList: LabMatchFragment[];
};

export const question = store<Question | null>(null);
