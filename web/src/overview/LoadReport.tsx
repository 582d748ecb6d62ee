import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { fetchFile } from "../api/client";
import { line, number } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Failure } from "../ui/Await";
import type { Job } from "../ui/FollowJob";
import { Facts, Notice } from "../ui/parts";
import { save } from "../ui/save";
import { Table } from "../ui/Table";
import { tableCounts } from "./terms";

export function LoadReport({ job, children }: { job: Job; children?: ReactNode }) {
  const [t, report] = [useT(), job.load];
  const problems = useMemo(() => (report ? [...report.unreadable, ...report.rejected] : []), [report]);
  if (!report) return null;
  const { added, merged, known, doubtful } = report.papers;
  const counts = [
    [t("New papers", "新论文"), added],
    [t("Merged with another record", "与其他记录合并"), merged],
    [t("Known already", "已存在"), known],
    [t("Doubtful pairs", "疑似重复"), doubtful],
    [t("New citations", "新增引用"), report.newCitations],
    [t("Problems", "问题"), problems.length],
  ] as const;
  return (
    <>
      <Notice tone={report.dryRun ? "plain" : "good"} actions={children}>
        {report.dryRun
          ? t("This is a preview. Nothing has been stored.", "这是预览，尚未保存任何内容。")
          : t(
              "Loaded. The answers will include it once they are prepared again.",
              "导入完成。重新生成结果后即可生效。",
            )}
      </Notice>
      <Facts tiles facts={tableCounts(t, report.loaded)} />
      <Facts facts={counts.map(([name, count]) => [name, count > 0 && number(count)])} />
      {problems.length > 0 && (
        <Table
          label={t("What cannot be loaded", "无法导入的内容")}
          rows={problems}
          columns={[
            {
              title: t("Where", "位置"),
              width: 12,
              value: (each) => line(each.file, each.line && t(`line ${each.line}`, `第 ${each.line} 行`)),
            },
            {
              title: t("Why it is left out", "未导入的原因"),
              value: (each) => each.cause,
              cell: (each) => <Message text={each.cause} />,
            },
          ]}
        />
      )}
      <RejectedFiles job={job} />
    </>
  );
}

function RejectedFiles({ job }: { job: Job }) {
  const t = useT();
  const download = useMutation({
    mutationFn: async ({ name, url }: Job["files"][number]) => save(name, await fetchFile(url)),
  });
  if (!job.files.length) return null;
  return (
    <div className="row">
      <span className="muted">
        {t("The records that were left out, to mend and load:", "未导入的记录，可修改后再次导入：")}
      </span>
      {job.files.map((file) => (
        <button key={file.url} type="button" onClick={() => download.mutate(file)}>
          <Download /> {file.name}
        </button>
      ))}
      <Failure error={download.error} />
    </div>
  );
}
