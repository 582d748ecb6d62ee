import { useEffect, useRef } from "react";
import { JobDocument, JobsDocument } from "./generated/graphql";
import { cache, useApi } from "./hooks";

// Polling passes any proxy, where the API's subscription needs one that carries WebSockets.

export const useJob = (id: string | undefined) =>
  useApi(JobDocument, id ? { id } : null, { pollWhile: ({ job }) => !job.ended });

/** A mutation that starts a job must outdate this query. */
export const useJobs = () =>
  useApi(JobsDocument, {}, { pollWhile: ({ jobs }) => jobs.some((job) => !job.ended) });

/** A job can change any answer, whichever view is open when it ends. */
export function useRefreshAfterJobs() {
  const jobs = useJobs().data?.data.jobs;
  const ended = jobs?.flatMap((job) => (job.ended ? job.id : [])).join();
  const before = useRef(ended);
  useEffect(() => {
    if (before.current !== undefined && before.current !== ended) cache.invalidateQueries();
    before.current = ended;
  }, [ended]);
}
