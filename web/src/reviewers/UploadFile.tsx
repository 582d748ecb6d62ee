import { Download } from "lucide-react";
import { useState } from "react";
import { ExportRunDocument, type ExportRunMutation, type RunSummaryFragment } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Failure } from "../ui/Await";
import { Select } from "../ui/fields";
import { Card, Notice, Warnings } from "../ui/parts";
import { save } from "../ui/save";
import { Table } from "../ui/Table";
import { runOptions } from "./Comparison";
import type { Run } from "./run";

const SYSTEMS = ["HotCRP", "EasyChair", "CMT", "OpenReview"];

type Export = ExportRunMutation["exportRun"];

export function UploadFile({ run, runs }: { run: Run; runs: RunSummaryFragment[] }) {
  const [t, exporting, { conference, number }] = [useT(), useAction(ExportRunDocument), run];
  const [system, setSystem] = useState(run.system);
  const [since, setSince] = useState("");
  const others = runs.filter((other) => other.number !== number);
  const download = () =>
    exporting.mutate(
      { conference, run: number, system, since: since ? +since : null },
      {
        onSuccess({ data }) {
          for (const { name, text } of data.exportRun.files) save(name, text);
        },
      },
    );
  const done = exporting.data?.data.exportRun;
  return (
    <>
      <Card
        title={t("For your conference system", "用于您的会议系统")}
        lead={t(
          "The assignment is checked for conflicts once more before you get it.",
          "下载前会再检查一次利益冲突。",
        )}
      >
        <div className="row end">
          <Select
            label={t("System", "会议系统")}
            options={[
              ...SYSTEMS.map((name) => [name.toLowerCase(), name] as const),
              ["lists", t("None: a list for each reviewer", "无：为每位审稿人生成清单")],
            ]}
            value={system}
            onChange={setSystem}
          />
          {others.length > 0 && (
            <Select
              label={t("Remove what has gone since", "移除哪个方案之后去掉的配对")}
              options={[
                ["", t("The last export", "上次导出的方案")],
                ...runOptions(t, others),
                ["0", t("Remove nothing", "不移除")],
              ]}
              value={since}
              onChange={setSince}
            />
          )}
          <button type="button" className="primary" disabled={exporting.isPending} onClick={download}>
            <Download /> {t("Download", "下载")}
          </button>
        </div>
        <Failure error={exporting.error} />
        <Warnings texts={exporting.data?.warnings ?? []} />
        {done && <Advice {...done} />}
      </Card>
      {done && done.removed.length > 0 && <Removals {...done} />}
      {done && done.lists.length > 0 && <Lists {...done} conference={conference} />}
    </>
  );
}

/** A browser can block all but the first of several downloads, so each file has a button too. */
function Advice({ advice, files }: Export) {
  const again = files.map(({ name, text }) => (
    <button key={name} type="button" className="small" onClick={() => save(name, text)}>
      <Download /> {name}
    </button>
  ));
  return (
    <Notice tone="good" actions={files.length > 1 && again}>
      {advice.map((text) => (
        <p key={text}>
          <Message text={text} />
        </p>
      ))}
    </Notice>
  );
}

function Removals({ removed }: Export) {
  const t = useT();
  return (
    <Card title={t("Pairs to remove", "需要移除的配对")}>
      <Table
        label={t("Pairs to remove", "需要移除的配对")}
        rows={removed}
        columns={[
          { title: t("Paper", "论文"), value: ({ paper, title }) => `${paper}. ${title}` },
          { title: t("Reviewer", "审稿人"), width: 14, value: (pair) => pair.reviewerName },
        ]}
      />
    </Card>
  );
}

function Lists({ lists, conference }: Export & { conference: string }) {
  const t = useT();
  const mail = (email: string, text: string) => {
    const [to, subject, body] = [email, conference, text.replaceAll("\n", "\r\n")].map(encodeURIComponent);
    return `mailto:${to?.replace("%40", "@")}?subject=${subject}&body=${body}`;
  };
  return (
    <Card
      title={t("Each reviewer's list", "每位审稿人的清单")}
      lead={t("The file has a row for each, for a mail merge.", "下载的文件每人一行，可用于邮件合并。")}
    >
      <Table
        label={t("Each reviewer's list", "每位审稿人的清单")}
        rows={lists}
        columns={[
          { title: t("Reviewer", "审稿人"), width: 12, value: (list) => list.name },
          {
            title: t("Message", "内容"),
            value: (list) => list.text,
            cell: (list) => <span className="lines">{list.text.trim()}</span>,
          },
          {
            title: t("Action", "操作"),
            width: 10,
            cell: ({ name, email, text }) => (
              <div className="row">
                <button type="button" className="small" onClick={() => save(`${name}.txt`, text)}>
                  {t("Save", "保存")}
                </button>
                {email && <a href={mail(email, text)}>{t("E-mail", "发邮件")}</a>}
              </div>
            ),
          },
        ]}
      />
    </Card>
  );
}
