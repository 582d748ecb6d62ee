import type { ReactNode } from "react";
import { Link } from "react-router";
import { HoldingsDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { number } from "../language/format";
import { type Terms, useT } from "../language/language";
import { useViewer } from "../shell/viewer";
import { Await } from "../ui/Await";
import { Card, Empty, Facts, Notice, Page, Tabs } from "../ui/parts";
import { AddData } from "./AddData";
import { Answers } from "./Answers";
import { Doubts } from "./Doubts";
import { History } from "./History";
import { Prepare } from "./Prepare";
import "./overview.css";

const COUNTED: Terms = {
  Paper: ["Papers", "论文"],
  Author: ["People", "学者"],
  CITES: ["Citations in the graph", "图谱内引用"],
  Venue: ["Venues", "期刊与会议"],
  Institution: ["Institutions", "机构"],
  Lab: ["Labs", "实验室"],
  Output: ["Lab outputs", "实验室成果"],
  Demand: ["Demands", "企业需求"],
  Submission: ["Submissions", "投稿"],
  Reviewer: ["Reviewers", "审稿人"],
};

const STAFF_TABS: Terms = {
  summary: ["Summary", "总览"],
  data: ["Add data", "添加数据"],
  history: ["History", "历史记录"],
};
const ALL_TABS: Terms = { ...STAFF_TABS, doubts: ["Doubtful identities", "待确认的身份"] };
const PANES: Record<string, ReactNode> = {
  summary: <Summary />,
  data: <Adding />,
  history: <History />,
  doubts: <Doubts />,
};

export function Overview() {
  const [t, viewer] = [useT(), useViewer()];
  return (
    <Page
      title={t("Overview", "概览")}
      lead={t(
        "What the graph holds, and which questions it can answer.",
        "图谱里有哪些数据，能回答哪些问题。",
      )}
    >
      {viewer.isGuest && (
        <Notice>
          {t(
            "You are not signed in, so you can only read. To add data or assign reviewers, open the link that the server printed when it started.",
            "您尚未登录，只能浏览。如需添加数据或分配审稿人，请打开服务器启动时输出的登录链接。",
          )}
        </Notice>
      )}
      {viewer.is("chair", "officer") ? (
        <Tabs names={viewer.is() ? ALL_TABS : STAFF_TABS} panes={PANES} />
      ) : (
        <Summary />
      )}
    </Page>
  );
}

function Summary() {
  const t = useT();
  return (
    <Await answer={useApi(HoldingsDocument, {})}>
      {({ stats, builtAnswers }) => {
        const counts = new Map(
          [...stats.nodes, ...stats.relationships].map(({ name, count }) => [name, count]),
        );
        const held = t.options(COUNTED).filter(([name]) => counts.get(name));
        if (!held.length) return <FirstSteps />;
        return (
          <>
            <Facts tiles facts={held.map(([name, text]) => [text, number(counts.get(name) ?? 0)])} />
            <Answers built={builtAnswers} />
            <Prepare />
          </>
        );
      }}
    </Await>
  );
}

function Adding() {
  return (
    <>
      <AddData />
      <Prepare />
    </>
  );
}

function FirstSteps() {
  const [t, viewer] = [useT(), useViewer()];
  const title = t("The graph is empty", "图谱还是空的");
  if (!viewer.is("chair", "officer")) {
    return <Empty title={title}>{t("Ask your administrator to add data.", "请联系管理员添加数据。")}</Empty>;
  }
  const steps = [
    [
      t("Export your papers", "导出论文"),
      t(
        "From Web of Science, Scopus, OpenAlex, PubMed or CNKI, with abstracts and references. A table with a title column will do.",
        "从 Web of Science、Scopus、OpenAlex、PubMed 或中国知网导出，带上摘要和参考文献。含 title 列的表格也可以。",
      ),
    ],
    [
      t("Drop the files in", "拖入文件"),
      t("A preview shows what they hold before anything is stored.", "先预览文件的内容，确认之后才会保存。"),
    ],
    [
      t("Prepare the answers", "生成结果"),
      t(
        "One button does it. The summary then says what would make them better.",
        "一键即可完成。随后总览会提示如何让结果更好。",
      ),
    ],
  ];
  return (
    <Card
      title={title}
      lead={t("Three steps lead to the first answers.", "只需三步，即可得到第一批结果。")}
      actions={
        <Link className="button primary" to="?tab=data">
          {t("Add the first files", "添加第一批文件")}
        </Link>
      }
    >
      <ol className="steps grid narrow">
        {steps.map(([name, how]) => (
          <li key={name}>
            <h3>{name}</h3>
            <p className="muted">{how}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
