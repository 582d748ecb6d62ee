import { useState } from "react";
import {
  type ColumnInput,
  LoadPoolDocument,
  PoolChangesDocument,
  UndoPoolChangeDocument,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { line } from "../language/format";
import { type Terms, useT } from "../language/language";
import { ENCODINGS } from "../language/terms";
import { ColumnChoices } from "../overview/ColumnChoices";
import { fileNames, tableCounts } from "../overview/terms";
import { Await, Failure, Loading } from "../ui/Await";
import { FileDrop } from "../ui/FileDrop";
import { Select } from "../ui/fields";
import { Card, Empty, Facts, Notice, Warnings } from "../ui/parts";
import { Table } from "../ui/Table";
import { OF_POOLS } from "./pool";

const PROBLEMS_SHOWN = 200;

const ACTIONS: Terms = {
  load: ["Loaded", "导入"],
  "create pool": ["Created the pool", "新建审稿人库"],
  "add member": ["Added or linked", "添加或关联成员"],
  invite: ["Recorded an invitation", "记录邀请"],
  "do not invite": ["Not to be invited", "不再邀请"],
  "invite again": ["Allowed again", "解除不再邀请"],
};

export function PoolFiles({ pool }: { pool: string }) {
  return (
    <>
      <Upload pool={pool} />
      <Changes pool={pool} />
    </>
  );
}

function Upload({ pool }: { pool: string }) {
  const [t, load] = [useT(), useAction(LoadPoolDocument, OF_POOLS)];
  const [how, setHow] = useState({
    files: [] as File[],
    encoding: "utf-8-sig",
    columns: [] as ColumnInput[],
  });
  const preview = (changes: Partial<typeof how>) => {
    const next = { ...how, ...changes };
    setHow(next);
    if (next.files.length) load.mutateAsync({ pool, ...next, dryRun: true }).catch(() => {});
  };
  const choose = (choice: ColumnInput) =>
    preview({ columns: [...how.columns.filter(({ header }) => header !== choice.header), choice] });
  const report = load.data?.data.loadPool;
  const problems = report ? [...report.unreadable, ...report.rejected] : [];
  return (
    <Card
      title={t("Load reviewers and invitations", "导入审稿人和邀请记录")}
      lead={t(
        "Your own tables, or Open Journal Systems' review report and users. Titles, reviews and passwords in them are not read.",
        "可以是自己的表格，也可以是 Open Journal Systems 的审查报告和用户导出文件。其中的稿件标题、审稿意见和密码不会被读取。",
      )}
    >
      <FileDrop
        multiple
        label={t("Drop the journal's files here", "拖入期刊的文件")}
        hint={how.files.length ? t.list(how.files.map(({ name }) => name)) : "CSV, Excel, XML"}
        onFiles={(files) => preview({ files, columns: [] })}
      />
      <div className="row">
        <Select
          label={t("Encoding", "编码")}
          options={t.options(ENCODINGS)}
          value={how.encoding}
          onChange={(encoding) => preview({ encoding })}
        />
      </div>
      {load.isPending && <Loading />}
      <Failure error={load.error} />
      {report && (
        <>
          <Notice
            tone={report.dryRun ? "plain" : "good"}
            actions={
              report.dryRun &&
              report.loaded.length > 0 && (
                <button
                  type="button"
                  className="primary"
                  onClick={() => load.mutate({ pool, ...how, dryRun: false })}
                >
                  {t("Load these", "导入这些文件")}
                </button>
              )
            }
          >
            {report.dryRun
              ? t("This is a preview. Nothing has been stored.", "这是预览，尚未保存任何内容。")
              : t("Loaded. Searches use it at once.", "导入完成，查找时立即生效。")}
          </Notice>
          <Facts tiles facts={tableCounts(t, report.loaded)} />
          <Warnings texts={load.data?.warnings ?? []} />
          <Warnings
            texts={problems
              .slice(0, PROBLEMS_SHOWN)
              .map((each) =>
                line(each.file, each.line && t(`line ${each.line}`, `第 ${each.line} 行`), each.cause),
              )}
          />
          <Facts facts={[[t("Rows or files left out", "未导入的行或文件"), problems.length || null]]} />
          <ColumnChoices tables={report.tables} chosen={how.columns} onChoose={choose} />
        </>
      )}
    </Card>
  );
}

function Changes({ pool }: { pool: string }) {
  const [t, answer] = [useT(), useApi(PoolChangesDocument, { pool })];
  const undo = useAction(UndoPoolChangeDocument, OF_POOLS);
  const title = t("Changes", "修改记录");
  const takeBack = (id: string) =>
    confirm(t("Take this change back?", "要撤销这项修改吗？")) && undo.mutate({ pool, id });
  return (
    <Card title={title}>
      <Failure error={undo.error} />
      <Await answer={answer}>
        {({ poolChanges }) =>
          poolChanges.length ? (
            <Table
              label={title}
              rows={poolChanges}
              columns={[
                { title: t("Change", "修改"), value: (each) => t.term(ACTIONS, each.action) },
                { title: t("About", "对象"), value: (each) => fileNames(t, each.subjects) },
                { title: t("When", "时间"), width: 13, cell: (each) => t.time(each.made) },
                {
                  title: t("Action", "操作"),
                  width: 6,
                  cell: (each) => (
                    <button type="button" className="small" onClick={() => takeBack(each.id)}>
                      {t("Undo", "撤销")}
                    </button>
                  ),
                },
              ]}
            />
          ) : (
            <Empty title={t("Nothing has been loaded", "还没有导入过数据")} />
          )
        }
      </Await>
    </Card>
  );
}
