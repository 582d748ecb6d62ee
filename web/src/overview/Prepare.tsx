import { HoldingsDocument, JobsDocument, StartBuildDocument } from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { useJobs } from "../api/jobs";
import { type Terms, useT } from "../language/language";
import { Message } from "../language/Message";
import { VIEWS } from "../language/terms";
import { useViewer } from "../shell/viewer";
import { Failure } from "../ui/Await";
import { FollowJob, type Job } from "../ui/FollowJob";
import { Badge, Card, Notice } from "../ui/parts";

const STEPS: Terms = {
  ...VIEWS,
  citations: ["Citations", "引用统计"],
  authors: ["People's records", "学者档案"],
  conflicts: ["Conflicts of interest", "利益冲突"],
  experts: ["Expertise", "专长索引"],
};

/** Runs `collegium build`: for an officer, the labs alone. */
export function Prepare() {
  const [t, viewer] = [useT(), useViewer()];
  const build = useAction(StartBuildDocument, [JobsDocument]);
  const latest = useJobs().data?.data.jobs.find((job) => job.kind === "build");
  const running = latest && !latest.ended;
  const only = viewer.is() ? null : ["labs"];
  const stale = useApi(HoldingsDocument, {}).data?.data.stale.filter(
    ({ step }) => only?.includes(step) ?? true,
  );
  const steps = t.list(stale?.map(({ step }) => t.term(STEPS, step)) ?? []);
  if (!viewer.is("officer")) return null;
  return (
    <Card
      title={t("Prepare the answers", "生成结果")}
      lead={t(
        "Do this after adding data. It can take minutes and goes on if you leave. The old answers serve meanwhile.",
        "添加数据后请执行此步骤。可能需要几分钟，离开页面也不会中断，期间仍可使用原有结果。",
      )}
      actions={
        <button
          type="button"
          className="primary"
          disabled={build.isPending || !!running}
          onClick={() => build.mutate({ only })}
        >
          {t("Prepare", "开始生成")}
        </button>
      }
    >
      {steps && !running && (
        <Notice tone="warn">
          {t(
            `Out of date, as the data has changed: ${steps}.`,
            `数据已有变动，以下结果需要重新生成：${steps}。`,
          )}
        </Notice>
      )}
      <Failure error={build.error} />
      {latest?.ended && (
        <small>{t(`The last time, ${t.time(latest.ended)}:`, `上一次（${t.time(latest.ended)}）：`)}</small>
      )}
      {latest && (
        <FollowJob key={latest.id} id={latest.id}>
          {(job) => <Steps job={job} />}
        </FollowJob>
      )}
    </Card>
  );
}

export function Steps({ job }: { job: Job }) {
  const t = useT();
  return (
    <ul className="works">
      {job.steps?.map(({ name, done, detail }) => (
        <li key={name}>
          {t.term(STEPS, name)}{" "}
          <Badge tone={done ? "good" : "warn"}>{done ? t("Ready", "已就绪") : t("Skipped", "已跳过")}</Badge>{" "}
          {!done && <Message text={detail} />}
        </li>
      ))}
    </ul>
  );
}
