import { Download } from "lucide-react";
import { useState } from "react";
import { UploadFilesDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useT } from "../language/language";
import { Failure } from "../ui/Await";
import { Select } from "../ui/fields";
import { Card, Warnings } from "../ui/parts";
import { save } from "../ui/save";
import type { Run } from "./run";

const SYSTEMS = ["HotCRP", "EasyChair", "CMT", "OpenReview"];

export function UploadFile({ run: { conference, number } }: { run: Run }) {
  const [t, files] = [useT(), useAction(UploadFilesDocument)];
  const [system, setSystem] = useState("hotcrp");
  const download = () =>
    files.mutate(
      { conference, number, system },
      {
        onSuccess({ data }) {
          for (const { name, text } of data.run.upload) save(name, text);
        },
      },
    );
  return (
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
          options={SYSTEMS.map((name) => [name.toLowerCase(), name])}
          value={system}
          onChange={setSystem}
        />
        <button type="button" className="primary" disabled={files.isPending} onClick={download}>
          <Download /> {t("Download", "下载")}
        </button>
      </div>
      <Failure error={files.error} />
      <Warnings texts={files.data?.warnings ?? []} />
    </Card>
  );
}
