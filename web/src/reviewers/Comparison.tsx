import { useMemo } from "react";
import { useAddress } from "../address";
import { CompareDocument, type CompareQuery, type RunSummaryFragment } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count, line, number, percent, score } from "../language/format";
import { type T, useT } from "../language/language";
import { Await } from "../ui/Await";
import { Select } from "../ui/fields";
import { Badge, Empty, Facts } from "../ui/parts";
import { Table } from "../ui/Table";
import { usePairColumns } from "./Decisions";
import { NoLongerHolds } from "./Repair";
import type { Run, Settings } from "./run";
import { SOLVERS } from "./terms";

export const figures = (t: T, run: RunSummaryFragment) =>
  [
    [t("Reviews", "审稿任务"), number(run.pairs)],
    [t("Mean score of one", "单人平均得分"), score(run.mean)],
    [t("Weakest panel's sum", "最弱小组总分"), score(run.worst)],
    [t("Topics covered", "主题覆盖率"), percent(run.coverage)],
    [t("Weak matches", "较弱的匹配"), number(run.weak)],
    [t("Empty seats", "空缺"), number(run.unfilled)],
  ] as const;

export const runOptions = (t: T, runs: RunSummaryFragment[]) =>
  runs.toReversed().map(({ number, settings }) => {
    const { repairs, solver } = settings as Settings;
    const how = repairs
      ? t(`No. ${repairs}, adjusted`, `由方案 ${repairs} 调整而来`)
      : t.term(SOLVERS, solver.solver);
    const seed = solver.solver === "randomized" && t(`seed ${solver.seed}`, `随机种子 ${solver.seed}`);
    return [`${number}`, line(t(`No. ${number}`, `方案 ${number}`), how, seed)] as const;
  });

export function Comparison({ run, runs }: { run: Run; runs: RunSummaryFragment[] }) {
  const [t, address] = [useT(), useAddress()];
  const others = runs.filter(({ number }) => number !== run.number);
  const other = others.find(({ number }) => number === address.number("against")) ?? others.at(-1);
  const answer = useApi(
    CompareDocument,
    other ? { conference: run.conference, first: other.number, second: run.number } : null,
  );
  if (!other) {
    return (
      <Empty title={t("There is only one assignment", "目前只有一个方案")}>
        {t("Solve again with other settings to compare the two.", "换一组设置重新分配，即可对比。")}
      </Empty>
    );
  }
  const before = figures(t, other);
  return (
    <>
      <div className="row spread end">
        <Select
          label={t("Compare with", "对比的方案")}
          options={runOptions(t, others)}
          value={`${other.number}`}
          onChange={(against) => address.replace({ against })}
        />
        <Facts facts={figures(t, run).map(([name, value], at) => [name, `${before[at]?.[1]} → ${value}`])} />
      </div>
      {other.number !== (run.settings as Settings).repairs && <NoLongerHolds run={other} />}
      <Await answer={answer}>{({ compare }) => <Moves run={run} {...compare} />}</Await>
    </>
  );
}

function Moves({ run, kept, removed, added }: { run: Run } & CompareQuery["compare"]) {
  const [t, pairColumns] = [useT(), usePairColumns(run)];
  const moves = useMemo(
    () =>
      [
        ...removed.map((pair) => ({ ...pair, isNew: false })),
        ...added.map((pair) => ({ ...pair, isNew: true })),
      ].sort((one, other) => one.paper.localeCompare(other.paper)),
    [removed, added],
  );
  return (
    <>
      <p role="status">
        {t(
          `${count(kept, "pair")} stayed, ${number(removed.length)} went and ${number(added.length)} came.`,
          `${number(kept)} 对不变，移除 ${number(removed.length)} 对，新增 ${number(added.length)} 对。`,
        )}
      </p>
      {moves.length > 0 && (
        <Table
          label={t("Pairs that moved", "有变动的配对")}
          rows={moves}
          columns={[
            ...pairColumns,
            {
              title: t("Change", "变动"),
              width: 7,
              cell: ({ isNew }) => (
                <Badge tone={isNew ? "good" : "bad"}>
                  {isNew ? t("Added", "新增") : t("Removed", "移除")}
                </Badge>
              ),
            },
            {
              title: t("Score", "得分"),
              width: 6,
              value: (move) => move.score,
              cell: (move) => score(move.score),
            },
          ]}
        />
      )}
    </>
  );
}
