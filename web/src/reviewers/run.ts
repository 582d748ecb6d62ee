import {
  type ConferencesQuery,
  PinsDocument,
  type RunQuery,
  type RunSummaryFragment,
  SetPinsDocument,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";

export type Pair = { paper: string; reviewer: string };
export type Conference = ConferencesQuery["conferences"][number];

/** What the console reads of `Run.settings`. */
export type Settings = {
  quotas: { per_paper: number; max_load: number; min_load: number };
  solver: { solver: string; rules: string[]; allow_partial: boolean; seed: number | null };
  affinity: { method: string | null };
  repairs: number | null;
};

/** A run, with lookups for the ids that its parts hold. */
export function indexed(summary: RunSummaryFragment, parts: RunQuery["run"]) {
  const titles = new Map(parts.panels.map(({ paper, title }) => [paper, title]));
  const names = new Map(parts.loads.map(({ reviewer, name }) => [reviewer, name]));
  const seats = Map.groupBy(parts.assignments, ({ paper }) => paper);
  return {
    ...summary,
    ...parts,
    titleOf: (paper: string) => titles.get(paper) ?? paper,
    nameOf: (reviewer: string) => names.get(reviewer) ?? reviewer,
    seatsOf: (paper: string) => seats.get(paper) ?? [],
    isSeated: ({ paper, reviewer }: Pair) => !!seats.get(paper)?.some((seat) => seat.reviewer === reviewer),
  };
}

export type Run = ReturnType<typeof indexed>;

/** The chair's pinned and forbidden pairs, which hold for every later run. */
export function usePins({ conference }: Run) {
  const answer = useApi(PinsDocument, { conference });
  const change = useAction(SetPinsDocument, [PinsDocument]);
  const pins = answer.data?.data.pins ?? [];
  return {
    answer,
    pins,
    change,
    decisionOn: (paper: string, reviewer: string) =>
      pins.find((pin) => pin.paper === paper && pin.reviewer === reviewer)?.decision,
    decide: (...changed: typeof pins) => change.mutate({ conference, pins: changed }),
  };
}

export type Pins = ReturnType<typeof usePins>;
