import { type ReactNode, useEffect, useEffectEvent } from "react";
import { ApiError } from "../api/client";
import { CancelJobDocument, CutLoadsDocument, type JobQuery } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useJob } from "../api/jobs";
import { number } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Await, Failure } from "./Await";
import { Notice, Warnings } from "./parts";

export type Job = JobQuery["job"];
type Props = { id: string; onDone?: (job: Job) => void; children?: (job: Job) => ReactNode };

/** A job's progress, and then its failure or what `children` makes of it. Give it the id as its key. */
export function FollowJob({ id, onDone, children }: Props) {
  const [t, answer] = [useT(), useJob(id)];
  // A job reads as ended before its process has let go of its load, which only this answer waits for.
  const cancel = useAction(CancelJobDocument, [CutLoadsDocument]);
  const job = answer.data?.data.job;
  const finish = useEffectEvent(() => job && onDone?.(job));
  useEffect(() => {
    if (job?.status === "done") finish();
  }, [job?.status]);

  return (
    <Await answer={answer}>
      {({ job }) => (
        <>
          {!job.ended && (
            <div className="progress">
              <p role="status">
                {job.status === "queued" ? t("Waiting for its turn…", "排队中…") : <Stage job={job} />}
              </p>
              <progress
                aria-label={t("Progress", "进度")}
                max={job.total ?? undefined}
                value={job.total ? (job.done ?? 0) : undefined}
              />
              <button type="button" disabled={cancel.isPending} onClick={() => cancel.mutate({ id })}>
                {t("Cancel", "取消")}
              </button>
            </div>
          )}
          <Failure error={cancel.error} />
          {job.status === "failed" && <Failure error={new ApiError(job.errorCode ?? "", job.error ?? "")} />}
          {job.status === "cancelled" && (
            <Notice>{t("Cancelled. What had been finished is kept.", "已取消，已完成的部分会保留。")}</Notice>
          )}
          <Warnings texts={job.warnings} />
          {job.status === "done" && children?.(job)}
        </>
      )}
    </Await>
  );
}

function Stage({ job: { stage, done, total } }: { job: Job }) {
  const t = useT();
  if (!stage) return t("Working…", "处理中…");
  return (
    <>
      <Message text={stage} /> {done ? [done, ...(total ? [total] : [])].map(number).join(" / ") : "…"}
    </>
  );
}
