import { type ColumnInput, JobsDocument, StartLoadDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { count } from "../language/format";
import { useT } from "../language/language";
import { ENCODINGS } from "../language/terms";
import { useViewer } from "../shell/viewer";
import { store } from "../store";
import { Asking } from "../ui/Asking";
import { Failure } from "../ui/Await";
import { FileDrop } from "../ui/FileDrop";
import { FollowJob } from "../ui/FollowJob";
import { Form, Input, Select } from "../ui/fields";
import { Card } from "../ui/parts";
import { ColumnChoices } from "./ColumnChoices";
import { LoadReport } from "./LoadReport";
import { TABLES } from "./terms";

const NAMES_SHOWN = 8;

const BLANK = {
  files: [] as File[],
  conference: "",
  year: "",
  kind: "",
  encoding: "utf-8-sig",
  job: "",
  chosen: [] as ColumnInput[],
  isOutdated: false, // whether a column has been chosen since the preview
};
const draft = store(BLANK);

export function AddData() {
  const [t, viewer, given] = [useT(), useViewer(), draft.useValue()];
  const load = useAction(StartLoadDocument, [JobsDocument]);
  const { files, year, kind, encoding, job, chosen, isOutdated } = given;
  const conference = given.conference || (viewer.conferences[0] ?? "");
  // A preview speaks only of what was previewed.
  const change = (changes: Partial<typeof given>) => draft.set({ ...given, job: "", ...changes });
  const start = (dryRun: boolean) =>
    load.mutate(
      {
        files,
        conference: conference.trim() || null,
        year: +year || null,
        kind: kind || null,
        encoding,
        dryRun,
        columns: chosen,
      },
      {
        onSuccess: ({ data }) =>
          draft.set({ ...(dryRun ? given : BLANK), job: data.startLoad.id, isOutdated: false }),
      },
    );
  const choose = (choice: ColumnInput) =>
    draft.set({
      ...given,
      chosen: [...chosen.filter(({ header }) => header !== choice.header), choice],
      isOutdated: true,
    });
  const names =
    t.list(files.slice(0, NAMES_SHOWN).map((file) => file.name)) + (files.length > NAMES_SHOWN ? "…" : "");

  return (
    <Asking
      question={job}
      form={
        <Card title={t("Files", "文件")}>
          <Form onSubmit={() => start(true)}>
            <FileDrop
              multiple
              label={t("Drop files here, or choose them", "拖入文件，或点击选择")}
              hint={t(
                "Exports of papers, patents or a conference system, and CSV or Excel tables",
                "论文、专利或会议系统的导出文件，以及 CSV、Excel 表格",
              )}
              onFiles={(files) => change({ files, chosen: [] })}
            />
            {files.length > 0 && (
              <p role="status">
                {t(`${count(files.length, "file")}: ${names}`, `${files.length} 个文件：${names}`)}
              </p>
            )}
            {viewer.is("chair") && (
              <div className="grid fields">
                {viewer.is() ? (
                  <Input
                    label={t("Conference, if any", "会议（如有）")}
                    value={conference}
                    onChange={(conference) => change({ conference })}
                  />
                ) : (
                  <Select
                    label={t("Conference", "会议")}
                    options={viewer.conferences.map((name) => [name, name])}
                    value={conference}
                    onChange={(conference) => change({ conference })}
                  />
                )}
                <Input
                  label={t("Its year", "会议年份")}
                  type="number"
                  min={1900}
                  max={2200}
                  value={year}
                  onChange={(year) => change({ year })}
                />
              </div>
            )}
            <details>
              <summary>{t("If a file is misread", "文件识别有误？")}</summary>
              <div className="stack">
                <Select
                  label={t("The files hold", "文件内容")}
                  options={[["", t("Work it out", "自动识别")], ...t.options(TABLES)]}
                  value={kind}
                  onChange={(kind) => change({ kind })}
                />
                <Select
                  label={t("Text encoding", "文本编码")}
                  options={t.options(ENCODINGS)}
                  value={encoding}
                  onChange={(encoding) => change({ encoding })}
                />
              </div>
            </details>
            <button type="submit" className="primary" disabled={!files.length || load.isPending}>
              {load.isPending ? t("Sending…", "上传中…") : t("Preview", "预览")}
            </button>
            <Failure error={load.error} />
          </Form>
        </Card>
      }
    >
      <Card title={t("What they hold", "文件内容预览")}>
        {job ? (
          <FollowJob key={job} id={job}>
            {(done) => (
              <>
                <LoadReport job={done}>
                  {done.load?.dryRun && !isOutdated && done.load.loaded.some(({ count }) => count) && (
                    <button
                      type="button"
                      className="primary"
                      disabled={load.isPending}
                      onClick={() => start(false)}
                    >
                      {t("Load these", "确认导入")}
                    </button>
                  )}
                </LoadReport>
                <ColumnChoices tables={done.load?.tables ?? []} chosen={chosen} onChoose={choose} />
                {isOutdated && (
                  <div className="row apply">
                    <button
                      type="button"
                      className="primary"
                      disabled={load.isPending}
                      onClick={() => start(true)}
                    >
                      {t("Check with these columns", "按所选含义重新检查")}
                    </button>
                  </div>
                )}
              </>
            )}
          </FollowJob>
        ) : (
          <p className="muted">
            {t(
              "The preview appears here. Nothing is stored until you confirm it.",
              "预览将显示在这里。确认之前不会保存任何内容。",
            )}
          </p>
        )}
      </Card>
    </Asking>
  );
}
