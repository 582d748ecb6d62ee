import { Link } from "react-router";
import { CutLoadsDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { useJobs } from "../api/jobs";
import { useT } from "../language/language";
import { useViewer } from "../shell/viewer";
import { Notice } from "../ui/parts";
import { fileNames } from "./terms";

const MENDING = ["load", "harvest", "undo"];

export function useCutLoads() {
  const viewer = useViewer();
  // One of these jobs may be taking a cut load up again.
  const isBusy = useJobs().data?.data.jobs.some(({ kind, ended }) => !ended && MENDING.includes(kind));
  const answer = useApi(CutLoadsDocument, viewer.is("chair", "officer") ? {} : null, {
    pollWhile: ({ cutLoads }) => Boolean(isBusy && cutLoads.length),
  });
  return answer.data?.data.cutLoads ?? [];
}

/** Any answer can rest on part of a load, so this stands above every view. */
export function CutLoads() {
  const [t, viewer] = [useT(), useViewer()];
  const actions = (
    <>
      <Link to="/?tab=data">{t("Load it again", "重新导入")}</Link>
      {viewer.is() && <Link to="/?tab=history">{t("Undo it in History", "在历史记录中撤销")}</Link>}
    </>
  );
  return useCutLoads().map(({ id, files, conference }) => {
    const what = fileNames(t, files) + (conference ? ` · ${conference}` : "");
    return (
      <Notice key={id} tone="warn" actions={actions}>
        {t(
          `The load of ${what} was cut short, so the graph holds only part of it.`,
          `${what} 的导入中途停止，图谱中只有其中一部分数据。`,
        )}
      </Notice>
    );
  });
}
