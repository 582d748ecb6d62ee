import { useState } from "react";
import { Link } from "react-router";
import { useAddress } from "../address";
import { ConferencesDocument, type ConferencesQuery } from "../api/generated/graphql";
import { refresh, useApi } from "../api/hooks";
import { useJob } from "../api/jobs";
import { count, line, number } from "../language/format";
import { useT } from "../language/language";
import { QUESTIONS } from "../language/terms";
import { Await } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { FollowJob, type Job } from "../ui/FollowJob";
import { Select } from "../ui/fields";
import { Card, Empty, Notice, Page } from "../ui/parts";
import { Committee } from "./Committee";
import { runOptions } from "./Comparison";
import { NoLongerHolds } from "./Repair";
import { Roster } from "./Roster";
import { RunView } from "./RunView";
import type { Conference } from "./run";
import { SolveForm, type Values } from "./SolveForm";
import { ROLES } from "./terms";
import "./runs.css";

export default function Reviewers() {
  const [t, address, answer] = [useT(), useAddress(), useApi(ConferencesDocument, {})];
  return (
    <Page title={t.term(QUESTIONS, "reviewers")}>
      <Await answer={answer}>
        {(data) => {
          const named = address.text("conference");
          const conference = data.conferences.find(({ name }) => name === named || !named);
          if (conference) return <Desk key={conference.name} conference={conference} {...data} />;
          return (
            <Empty
              title={
                named
                  ? t("You chair no conference of this name", "您没有主持这个会议")
                  : t("No conference yet", "还没有会议")
              }
            >
              <Link to="/?tab=data">
                {t(
                  "Add the export of HotCRP, EasyChair, CMT or OpenReview on the overview.",
                  "请在概览页添加 HotCRP、EasyChair、CMT 或 OpenReview 的导出文件。",
                )}
              </Link>
            </Empty>
          );
        }}
      </Await>
    </Page>
  );
}

function Desk({ conference, conferences, ...policies }: ConferencesQuery & { conference: Conference }) {
  const [t, address] = [useT(), useAddress()];
  const [isSolving, setSolving] = useState(false);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const { name, storedRuns } = conference;
  const wanted = address.number("run");
  const latest = new Map(storedRuns.map((each) => [each.role, each]));
  const run = storedRuns.find((each) => each.number === wanted) ?? storedRuns.at(-1);
  const runs = storedRuns.filter(({ role }) => role === run?.role);
  // A job is in the address only until it is done. Its warnings stay for as long as its run is shown.
  const [finished, setFinished] = useState<{ id: string; run?: number }>();
  const job = address.text("job") || (finished?.run === run?.number ? finished?.id : undefined);
  const followed = useJob(job).data?.data.job;
  const isWorking = followed?.ended === null;
  const [asked, setAsked] = useState<{ job: string; values: Values }>();
  const tried = asked?.job === job && followed?.error ? asked?.values : undefined;

  const follow = (id: string) => {
    setSolving(false);
    address.go({ conference: name, run: run?.number, job: id, paper: null });
    scrollTo(0, 0);
  };
  const show = async ({ id, run: made, comparison }: Job) => {
    const number = (made ?? comparison?.second)?.number;
    if (id === finished?.id) return;
    await refresh(ConferencesDocument);
    setFinished({ id, run: number });
    if (location.hash.includes(id))
      address.replace({ run: number, against: wanted, tab: wanted ? "compare" : null, job: null });
  };
  const solve = (id: string, values: Values) => {
    setAsked({ job: id, values });
    follow(id);
  };
  const form = <SolveForm conference={conference} like={run} tried={tried} {...policies} onStart={solve} />;

  return (
    <>
      <div className="row spread end">
        <div className="row end">
          <Select
            label={t("Conference", "会议")}
            options={conferences.map((each) => [each.name, line(each.name, each.year)])}
            value={name}
            onChange={(conference) => address.go({ conference, run: null, against: null, job: null })}
          />
          {run && latest.size > 1 && (
            <Select
              label={t("Role", "角色")}
              options={[...latest.keys()].map((role) => [role, t.term(ROLES, role)])}
              value={run.role}
              onChange={(role) =>
                address.go({ conference: name, run: latest.get(role)?.number, against: null, job: null })
              }
            />
          )}
          {run && (
            <Select
              label={t("Assignment", "分配方案")}
              options={runOptions(t, runs)}
              value={`${run.number}`}
              onChange={(run) => address.go({ conference: name, run, job: null })}
            />
          )}
          <p className="muted beside">
            {t(
              `${count(conference.submissions, "submission")}, ${count(conference.reviewers, "reviewer")}`,
              `${number(conference.submissions)} 篇投稿，${number(conference.reviewers)} 位审稿人`,
            )}
          </p>
        </div>
        <div className="row">
          <button type="button" onClick={() => setWithdrawing(true)}>
            {t("Withdraw or bring back", "撤出或恢复")}
          </button>
          {run && (
            <button type="button" className="primary" disabled={isWorking} onClick={() => setSolving(true)}>
              {t("Solve again", "重新分配")}
            </button>
          )}
        </div>
      </div>
      {job && <FollowJob key={job} id={job} onDone={show} />}
      {wanted !== null && wanted !== run?.number && (
        <Notice tone="warn">{t(`There is no assignment No. ${wanted}.`, `方案 ${wanted} 不存在。`)}</Notice>
      )}
      {run && tried && !isSolving && <Card title={t("Change it and try again", "修改后重试")}>{form}</Card>}
      <Committee conference={name} />
      {[...latest.values()].map(
        (other) => other.role !== run?.role && <NoLongerHolds key={other.number} run={other} />,
      )}
      {run ? (
        <RunView summary={run} runs={runs} onStart={follow} />
      ) : (
        <div hidden={isWorking}>
          <Card title={t("Make the first assignment", "生成第一个分配方案")}>{form}</Card>
        </div>
      )}
      {isWithdrawing && (
        <Drawer
          title={t("Withdraw or bring back", "撤出或恢复")}
          lead={t(
            "Later assignments leave out what is withdrawn. One that has it already needs a repair.",
            "撤出的人员和投稿不再参与以后的分配；已包含他们的方案需要修补。",
          )}
          onClose={() => setWithdrawing(false)}
        >
          <Roster conference={name} />
        </Drawer>
      )}
      {isSolving && (
        <Drawer
          title={t("Solve again", "重新分配")}
          lead={t(
            "Earlier assignments are kept. Pinned and forbidden pairs hold.",
            "此前的方案会保留，已指定和已排除的配对仍然有效。",
          )}
          onClose={() => setSolving(false)}
        >
          {form}
        </Drawer>
      )}
    </>
  );
}
