import {
  type ConferencesQuery,
  FaultsDocument,
  PinsDocument,
  RepairCheckDocument,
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
  solver: {
    solver: string;
    rules: string[];
    allow_partial: boolean;
    seed: number | null;
    time_limit: number;
  };
  affinity: { method: string | null };
  repairs: number | null;
};

/** A run, with lookups for the ids that its parts hold. They also know the people and papers that have left. */
export function indexed(
  summary: RunSummaryFragment,
  { run: parts, conference: { roster, system } }: RunQuery,
) {
  const papers = new Map(roster.papers.map((paper) => [paper.id, paper]));
  const members = new Map(roster.members.map((member) => [member.id, member]));
  const covered = new Set(parts.panels.map(({ paper }) => paper));
  const seats = Map.groupBy(parts.assignments, ({ paper }) => paper);
  return {
    ...summary,
    ...parts,
    system,
    hasTracks: roster.papers.some(({ track }) => track),
    titleOf: (paper: string) => papers.get(paper)?.title ?? paper,
    trackOf: (paper: string) => papers.get(paper)?.track ?? "",
    nameOf: (reviewer: string) => members.get(reviewer)?.name ?? reviewer,
    isWithdrawn: (paper: string) => !!papers.get(paper)?.withdrawn,
    hasLeft: (reviewer: string) => !!members.get(reviewer)?.withdrawn,
    covers: (paper: string) => covered.has(paper),
    seatsOf: (paper: string) => seats.get(paper) ?? [],
    isSeated: ({ paper, reviewer }: Pair) => !!seats.get(paper)?.some((seat) => seat.reviewer === reviewer),
  };
}

export type Run = ReturnType<typeof indexed>;

/** The queries that a change of pins or conflicts outdates. */
export const RUN_CHECKS = [FaultsDocument, RepairCheckDocument];

/** The chair's pinned and forbidden pairs, which hold for every later run. */
export function usePins({ conference }: Run) {
  const answer = useApi(PinsDocument, { conference });
  const change = useAction(SetPinsDocument, [PinsDocument, ...RUN_CHECKS]);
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
