import { useState } from "react";
import { Link } from "react-router";
import { useAddress } from "../address";
import {
  FaultsDocument,
  type FaultsQuery,
  JobsDocument,
  RepairCheckDocument,
  type RunSummaryFragment,
  StartRepairDocument,
  type StartRepairMutationVariables,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { count } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Failure } from "../ui/Await";
import { Check, Form, Input } from "../ui/fields";
import { Notice } from "../ui/parts";
import type { Settings } from "./run";
import { ROLES } from "./terms";

const FAULTS_SHOWN = 4;
const DECISIONS = ["unmet pin", "forbidden pair"];

type Faults = FaultsQuery["run"]["faults"];
type Changes = Omit<StartRepairMutationVariables, "conference" | "run">;

function useFaults({ conference, number }: RunSummaryFragment) {
  const answer = useApi(FaultsDocument, { conference, number });
  return [answer.data?.data.run.faults ?? [], answer.error] as const;
}

/** Says why a run no longer holds, and offers only a repair that can succeed. */
export function Repair({ run, onStart }: { run: RunSummaryFragment; onStart: (job: string) => void }) {
  const [t, [faults, error], { conference, number }] = [useT(), useFaults(run), run];
  const check = useApi(RepairCheckDocument, faults.length ? { conference, number } : null);
  const start = useAction(StartRepairDocument, [JobsDocument]);
  if (!faults.length) return <Failure error={error} />;

  const repair = (changes: Changes) =>
    start.mutate(
      { conference, run: number, ...changes },
      { onSuccess: ({ data }) => onStart(data.startRepair.id) },
    );
  const { obstacle, maxLoad } = check.data?.data.run.repairCheck ?? {};
  const areDecisions = faults.every(({ kind }) => DECISIONS.includes(kind));
  const plain = areDecisions
    ? t("Apply, moving as few as possible", "应用调整，尽量少作变动")
    : t("Repair, moving as few as possible", "修补，尽量少作变动");
  const offer = check.data && (maxLoad || !obstacle) && (
    <button type="button" disabled={start.isPending || check.isFetching} onClick={() => repair({ maxLoad })}>
      {maxLoad ? t(`Repair, with up to ${maxLoad} papers each`, `修补，每人最多审 ${maxLoad} 篇`) : plain}
    </button>
  );
  return (
    <>
      <Notice tone="warn" actions={offer}>
        <div className="stack tight">
          <b>
            {areDecisions
              ? t(
                  `${count(faults.length, "decision")} of yours ${faults.length > 1 ? "are" : "is"} not in this assignment.`,
                  `您有 ${faults.length} 项调整未体现在此方案中。`,
                )
              : t("This assignment no longer holds.", "此方案已不再适用。")}
          </b>
          <FaultList faults={faults} />
          {obstacle && (
            <p>
              {t("It cannot be repaired within its quotas. ", "按现有配额无法修补。")}
              {!maxLoad && <Message text={obstacle} />}
            </p>
          )}
          <details>
            <summary>{t("Other quotas", "改用其他配额")}</summary>
            <OtherQuotas key={number} run={run} onRepair={repair} />
          </details>
        </div>
      </Notice>
      <Failure error={start.error} />
    </>
  );
}

function FaultList({ faults }: { faults: Faults }) {
  const t = useT();
  const list = (
    <ul className="faults">
      {faults.map(({ kind, paper, reviewer, text }) => (
        <li key={`${kind} ${paper} ${reviewer}`}>
          <Message text={text} />
        </li>
      ))}
    </ul>
  );
  if (faults.length <= FAULTS_SHOWN) return list;
  return (
    <details>
      <summary>{t(count(faults.length, "reason"), `共 ${faults.length} 项原因`)}</summary>
      {list}
    </details>
  );
}

function OtherQuotas({ run, onRepair }: { run: RunSummaryFragment; onRepair: (changes: Changes) => void }) {
  const [t, { quotas, solver }] = [useT(), run.settings as Settings];
  const [perPaper, setPerPaper] = useState(`${quotas.per_paper}`);
  const [maxLoad, setMaxLoad] = useState(`${quotas.max_load}`);
  const [minLoad, setMinLoad] = useState(`${quotas.min_load}`);
  const [allowPartial, setPartial] = useState(solver.allow_partial);
  const whole = (min: number) => ({ type: "number", min, max: 100_000, required: true });
  return (
    <Form
      onSubmit={() => onRepair({ perPaper: +perPaper, maxLoad: +maxLoad, minLoad: +minLoad, allowPartial })}
    >
      <div className="grid fields">
        <Input
          label={t("Reviews for each paper", "每篇论文的审稿人数")}
          {...whole(1)}
          value={perPaper}
          onChange={setPerPaper}
        />
        <Input
          label={t("Most papers for a reviewer", "每人最多审稿数")}
          {...whole(1)}
          value={maxLoad}
          onChange={setMaxLoad}
        />
        <Input
          label={t("Fewest papers", "每人最少审稿数")}
          {...whole(0)}
          value={minLoad}
          onChange={setMinLoad}
        />
      </div>
      <Check
        label={t("Go ahead even if seats stay empty", "即使有空缺也继续")}
        value={allowPartial}
        onChange={setPartial}
        disabled={solver.allow_partial}
      />
      <p>
        <button type="submit">{t("Repair with these quotas", "按此配额修补")}</button>
      </p>
    </Form>
  );
}

/** For a run that is beside the one shown: another role's, or the one that it is compared with. */
export function NoLongerHolds({ run }: { run: RunSummaryFragment }) {
  const [t, address, [faults]] = [useT(), useAddress(), useFaults(run)];
  if (!faults.length) return null;
  const role = t.term(ROLES, run.role);
  return (
    <Notice
      actions={
        <Link to={address.link({ run: run.number, against: null, job: null, tab: null })}>
          {t(`Open No. ${run.number}`, `打开方案 ${run.number}`)}
        </Link>
      }
    >
      {t(
        `Assignment No. ${run.number} (${role}) no longer holds.`,
        `方案 ${run.number}（${role}）已不再适用。`,
      )}
    </Notice>
  );
}
