import { useState } from "react";
import { JobsDocument, StartReviewerHarvestDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { count, number } from "../language/format";
import { useT } from "../language/language";
import { Failure } from "../ui/Await";
import { FollowJob } from "../ui/FollowJob";
import { Check, Form, Input } from "../ui/fields";
import { Notice } from "../ui/parts";

export function HarvestForm({ conference, onStart }: { conference: string; onStart: (job: string) => void }) {
  const [t, start] = [useT(), useAction(StartReviewerHarvestDocument, [JobsDocument])];
  const [year, setYear] = useState("");
  const [full, setFull] = useState(false);
  const submit = () =>
    start.mutate(
      { conference, firstYear: year ? +year : null, full },
      { onSuccess: ({ data }) => onStart(data.startReviewerHarvest.id) },
    );
  return (
    <Form onSubmit={submit}>
      <p>
        {t(
          "A reviewer's papers show their expertise and their co-authors. This finds each reviewer in OpenAlex, by ORCID or else by name and institution, and fetches their papers. A reviewer in doubt gets the conflicts of all their candidates, until you settle them under “Who is who”.",
          "审稿人的论文反映其专长和合作关系。此功能按 ORCID 号或姓名加单位在 OpenAlex 中查找每位审稿人，并获取他们的论文。身份无法确定的审稿人，在您于“核对身份”中确认之前，须回避所有候选学者的利益冲突。",
        )}
      </p>
      <Notice>
        {t(
          "OpenAlex is sent the reviewers' names, ORCIDs and institutions, and nothing else. The fetched papers serve only this conference, and other users do not see them.",
          "只会向 OpenAlex 发送审稿人的姓名、ORCID 号和单位。获取的论文只用于本会议，其他用户看不到。",
        )}
      </Notice>
      <Input
        type="number"
        min={1900}
        max={2100}
        label={t("Papers from the year", "起始年份")}
        hint={t(
          "Leave it blank for all. Old papers show who advised whom.",
          "留空则获取全部。早年的论文可用于发现师生关系。",
        )}
        value={year}
        onChange={setYear}
      />
      <Check
        label={t("Seek and fetch everyone again", "重新查找并获取所有人")}
        value={full}
        onChange={setFull}
      />
      <div className="row">
        <button type="submit" className="primary" disabled={start.isPending}>
          {t("Fetch from OpenAlex", "从 OpenAlex 获取")}
        </button>
      </div>
      <Failure error={start.error} />
    </Form>
  );
}

export function HarvestJob({ id }: { id: string }) {
  const t = useT();
  return (
    <FollowJob id={id}>
      {({ reviewerHarvest: done }) =>
        done && (
          <Notice tone={done.finished ? "good" : "warn"}>
            {t(
              `Found ${number(done.found)} of ${count(done.reviewers, "reviewer")} in OpenAlex, and loaded ${count(done.loaded, "paper")}.`,
              `在 OpenAlex 中找到 ${number(done.found)} 位审稿人（共 ${number(done.reviewers)} 位），导入 ${number(done.loaded)} 篇论文。`,
            )}
          </Notice>
        )
      }
    </FollowJob>
  );
}
