import { useMemo } from "react";
import { Link } from "react-router";
import { useAddress } from "../address";
import { RunDocument, type RunQuery, type RunSummaryFragment } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count, percent, score } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Await } from "../ui/Await";
import { Badge, Facts, Meter, Tabs } from "../ui/parts";
import { Table } from "../ui/Table";
import { Comparison, figures } from "./Comparison";
import { Decisions } from "./Decisions";
import { RulesKept } from "./PanelRules";
import { PaperPanel } from "./PaperPanel";
import { Plots } from "./Plots";
import { Repair } from "./Repair";
import { useWithdrawal, Withdrawn } from "./Roster";
import { indexed, type Run } from "./run";
import { UploadFile } from "./UploadFile";

const TABS: Terms = {
  papers: ["Papers, weakest first", "论文（最弱的在前）"],
  loads: ["Reviewers' loads", "审稿人负荷"],
  decisions: ["Your decisions", "您的调整"],
  compare: ["Compare", "方案对比"],
  upload: ["Export", "导出结果"],
};

type Props = { summary: RunSummaryFragment; runs: RunSummaryFragment[]; onStart: (job: string) => void };

export function RunView(props: Props) {
  const [t, { conference, number }] = [useT(), props.summary];
  return (
    <>
      <Facts tiles facts={figures(t, props.summary)} />
      <RulesKept run={props.summary} />
      <Await answer={useApi(RunDocument, { conference, number })}>
        {(parts) => <Parts {...props} parts={parts} />}
      </Await>
    </>
  );
}

function Parts({ summary, parts, runs, onStart }: Props & { parts: RunQuery }) {
  const address = useAddress();
  const run = useMemo(() => indexed(summary, parts), [summary, parts]);
  const open = run.panels.find(({ paper }) => paper === address.text("paper"));
  const repair = <Repair run={summary} onStart={onStart} />;
  const panes = {
    papers: (
      <>
        <Plots run={run} />
        <Papers run={run} />
      </>
    ),
    loads: <Loads run={run} />,
    decisions: <Decisions run={run} />,
    compare: <Comparison run={run} runs={runs} />,
    upload: <UploadFile key={run.number} run={run} runs={runs} />,
  };
  return (
    <>
      {repair}
      <Tabs names={TABS} panes={panes} />
      {open && (
        <PaperPanel key={open.paper} run={run} panel={open} onClose={() => address.go({ paper: null })}>
          {repair}
        </PaperPanel>
      )}
    </>
  );
}

function Papers({ run }: { run: Run }) {
  const [t, address] = [useT(), useAddress()];
  const best = run.panels.at(-1)?.score || 1;
  const names = (paper: string) =>
    run
      .seatsOf(paper)
      .map(({ reviewer }) => run.nameOf(reviewer))
      .join("; ");
  return (
    <Table
      label={t("Papers", "论文")}
      rows={run.panels}
      columns={[
        {
          title: t("Paper", "论文"),
          value: ({ paper, title }) => `${title} ${paper}`,
          cell: ({ paper, title }) => (
            <>
              <Link to={address.link({ conference: run.conference, run: run.number, paper })}>{title}</Link>{" "}
              <Withdrawn is={run.isWithdrawn(paper)} />
            </>
          ),
        },
        ...(run.hasTracks
          ? [
              {
                title: t("Track", "分会"),
                width: 8,
                value: ({ paper }: { paper: string }) => run.trackOf(paper),
              },
            ]
          : []),
        {
          title: t("Reviewers", "审稿人"),
          value: ({ paper }) => names(paper),
          cell: ({ paper, unfilled }) => {
            const gone = run.seatsOf(paper).filter(({ reviewer }) => run.hasLeft(reviewer)).length;
            const weak = run.seatsOf(paper).filter((seat) => seat.weak).length;
            return (
              <>
                {names(paper)} {weak > 0 && <Badge tone="warn">{t(`${weak} weak`, `${weak} 位较弱`)}</Badge>}{" "}
                {gone > 0 && <Badge tone="bad">{t(`${gone} withdrawn`, `${gone} 位已退出`)}</Badge>}{" "}
                {unfilled > 0 && (
                  <Badge tone="bad">{t(count(unfilled, "empty seat"), `空缺 ${unfilled} 位`)}</Badge>
                )}
              </>
            );
          },
        },
        {
          title: t("Panel score", "小组得分"),
          width: 10,
          value: (panel) => panel.score,
          cell: (panel) => <Meter share={panel.score / best}>{score(panel.score)}</Meter>,
        },
        {
          title: t("Topics covered", "主题覆盖率"),
          width: 8.5,
          value: (panel) => panel.coverage,
          cell: (panel) => percent(panel.coverage),
        },
      ]}
    />
  );
}

function Loads({ run }: { run: Run }) {
  const [t, [button, failure]] = [useT(), useWithdrawal(run.conference)];
  return (
    <>
      {failure}
      <Table
        label={t("Reviewers", "审稿人")}
        rows={run.loads}
        columns={[
          {
            title: t("Reviewer", "审稿人"),
            value: (load) => load.name,
            cell: ({ reviewer, name }) => (
              <>
                {name} <Withdrawn is={run.hasLeft(reviewer)} />
              </>
            ),
          },
          {
            title: t("Papers, of the most that they take", "已分配篇数 / 上限"),
            value: (load) => load.papers,
            cell: ({ papers, maxLoad }) => (
              <Meter share={papers / (maxLoad || 1)}>{`${papers} / ${maxLoad}`}</Meter>
            ),
          },
          {
            title: t("Action", "操作"),
            width: 7.5,
            cell: ({ reviewer, name }) => button({ reviewers: [reviewer] }, name, run.hasLeft(reviewer)),
          },
        ]}
      />
    </>
  );
}
