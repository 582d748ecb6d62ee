import { useState } from "react";
import { NearDuplicatesDocument, UnsettledDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Badge, Notice } from "../ui/parts";
import { AllConflicts } from "./Conflicts";
import { HarvestForm, HarvestJob } from "./Harvest";
import { NearDuplicates } from "./NearDuplicates";
import { Unmatched, WhoIsWho } from "./WhoIsWho";

const CHECKS: Terms = {
  harvest: ["Fetch their papers", "获取审稿人论文"],
  links: ["Who is who", "核对身份"],
  conflicts: ["Conflicts", "利益冲突"],
  duplicates: ["Near-duplicates", "疑似重复投稿"],
};

/** What a chair checks before assigning, each in a drawer. */
export function Committee({ conference }: { conference: string }) {
  const [t, counted] = [useT(), useApi(UnsettledDocument, { conference })];
  const alike = useApi(NearDuplicatesDocument, { conference });
  const [open, setOpen] = useState<string>();
  const [harvest, setHarvest] = useState<string>();
  const { unfetched, unidentified, ...doubts } = counted.data?.data.conference ?? {};
  const doubtful = Object.values<{ totalCount: number }>(doubts).reduce((sum, of) => sum + of.totalCount, 0);
  const unmatched = counted.data?.data.unmatchedAffiliations ?? [];
  const awaited = unfetched?.totalCount ?? 0;
  const held = awaited + (unidentified?.totalCount ?? 0);
  const counts: Record<string, number | undefined> = {
    harvest: awaited,
    links: doubtful,
    duplicates: alike.data?.data.nearDuplicates.length,
  };
  const follow = (job: string) => {
    setHarvest(job);
    setOpen(undefined);
  };
  const notes = [
    doubtful &&
      t(
        `For ${count(doubtful, "reviewer")} it is not sure whose papers are theirs. `,
        `有 ${doubtful} 位审稿人的论文归属尚未确认。`,
      ),
    awaited &&
      t(
        `The papers of ${count(awaited, "reviewer")} are yet to be fetched. `,
        `有 ${awaited} 位审稿人的论文尚待获取。`,
      ),
    held &&
      t(
        `Runs leave out ${count(held, "reviewer")} whose conflicts are not all known yet. `,
        `有 ${held} 位审稿人的利益冲突尚未查全，暂不分配。`,
      ),
    unmatched.length &&
      t(
        `No known institution matches ${count(unmatched.length, "affiliation")}.`,
        `有 ${unmatched.length} 个单位未匹配到已知机构。`,
      ),
  ].filter(Boolean);
  return (
    <>
      <div className="row">
        {t.options(CHECKS).map(([check, title]) => (
          <button
            key={check}
            type="button"
            className="small"
            aria-label={title}
            onClick={() => setOpen(check)}
          >
            {title} {!!counts[check] && <Badge tone="warn">{counts[check]}</Badge>}
          </button>
        ))}
      </div>
      {harvest && <HarvestJob key={harvest} id={harvest} />}
      <Failure error={counted.error} />
      {notes.length > 0 && <Notice>{notes.join("")}</Notice>}
      {open && (
        <Drawer title={t.term(CHECKS, open)} onClose={() => setOpen(undefined)}>
          {open === "harvest" && <HarvestForm conference={conference} onStart={follow} />}
          {open === "links" && <WhoIsWho conference={conference} />}
          {open === "links" && unmatched.length > 0 && <Unmatched affiliations={unmatched} />}
          {open === "conflicts" && <AllConflicts conference={conference} />}
          {open === "duplicates" && <NearDuplicates conference={conference} />}
        </Drawer>
      )}
    </>
  );
}
