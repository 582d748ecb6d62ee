import { useState } from "react";
import {
  ConflictsDocument,
  LibraryRowsDocument,
  UnwaiveDocument,
  WaiveDocument,
  WaiversDocument,
} from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { line } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Await, Failure } from "../ui/Await";
import { Form, Input } from "../ui/fields";
import { type Mention, Path } from "../ui/links";
import { Badge, Card, Empty, Warnings } from "../ui/parts";
import { Table } from "../ui/Table";
import { useCorrection } from "./correction";
import { CONFLICT_RULES } from "./terms";

export type Conflict = { reviewer: string; rule: string; certain: boolean; reason: string; path: Mention[] };
type Paper = { conference: string; paper: string };

export const useConflicts = (parameters: Paper) =>
  useApi(LibraryRowsDocument, { name: "conflicts", parameters });

/** All of a conference's conflicts. A false one can be waived here before there is any assignment. */
export function AllConflicts({ conference }: { conference: string }) {
  const [t, answer] = [useT(), useApi(ConflictsDocument, { conference })];
  const [open, setOpen] = useState<{ paper: string; title: string }>();
  if (open)
    return (
      <>
        <div className="row spread">
          <h3>{open.title}</h3>
          <button type="button" className="small" onClick={() => setOpen(undefined)}>
            {t("Back to all conflicts", "返回全部冲突")}
          </button>
        </div>
        <PaperConflicts conference={conference} paper={open.paper} />
      </>
    );
  return (
    <Await answer={answer}>
      {({ conflicts }) => (
        <>
          {conflicts.length ? (
            <Table
              label={t("Conflicts", "利益冲突")}
              rows={conflicts}
              columns={[
                {
                  title: t("Paper", "论文"),
                  value: ({ paper, title }) => line(paper, title),
                },
                { title: t("Reviewer", "审稿人"), width: 8, value: ({ reviewerName }) => reviewerName },
                { title: t("Reason", "原因"), value: ({ reason }) => reason },
                {
                  title: t("Action", "操作"),
                  width: 5,
                  cell: (conflict) => (
                    <button type="button" className="small" onClick={() => setOpen(conflict)}>
                      {t("Open", "查看")}
                    </button>
                  ),
                },
              ]}
            />
          ) : (
            <Empty title={t("No conflict of interest is in force", "目前没有生效的利益冲突")} />
          )}
          <Waivers conference={conference} />
        </>
      )}
    </Await>
  );
}

/** Who must not review one paper, by which paths, and who has been cleared. */
export function PaperConflicts({ conference, paper }: Paper) {
  const [t, waive] = [useT(), useCorrection(WaiveDocument)];
  const [waiving, setWaiving] = useState<string>();
  const [reason, setReason] = useState("");
  const choose = (reviewer?: string) => {
    setWaiving(reviewer);
    setReason("");
  };
  return (
    <Await answer={useConflicts({ conference, paper })}>
      {({ libraryRows }) => (
        <>
          <Card title={t("Who must not review it", "需要回避的审稿人")}>
            {!libraryRows.length && (
              <p className="muted">
                {t("No reviewer has a conflict of interest with it.", "没有审稿人与这篇论文存在利益冲突。")}
              </p>
            )}
            <ul className="entries">
              {[...Map.groupBy(libraryRows as Conflict[], ({ reviewer }) => reviewer)].map(
                ([reviewer, ties]) => (
                  <li key={reviewer} className="stack tight">
                    <div className="row spread">
                      <h3>{ties[0]?.path[0]?.name}</h3>
                      <button
                        type="button"
                        className="small"
                        aria-expanded={waiving === reviewer}
                        onClick={() => {
                          waive.reset();
                          choose(waiving === reviewer ? undefined : reviewer);
                        }}
                      >
                        {t("Waive…", "豁免…")}
                      </button>
                    </div>
                    {ties.map((tie) => (
                      <Tie key={`${tie.rule} ${tie.reason}`} tie={tie} paper={paper} />
                    ))}
                    {waiving === reviewer && (
                      <Form
                        onSubmit={() =>
                          waive.mutate({ conference, paper, reviewer, reason }, { onSuccess: () => choose() })
                        }
                      >
                        <div className="row end">
                          <Input
                            required
                            label={t("Why this is no conflict", "不构成冲突的理由")}
                            value={reason}
                            onChange={setReason}
                          />
                          <button type="submit" className="primary" disabled={waive.isPending}>
                            {t("Waive", "豁免")}
                          </button>
                        </div>
                        <Failure error={waive.error} />
                      </Form>
                    )}
                  </li>
                ),
              )}
            </ul>
          </Card>
          <Warnings texts={waive.data?.warnings ?? []} />
          <Waivers conference={conference} paper={paper} />
        </>
      )}
    </Await>
  );
}

function Tie({ tie: { rule, certain, reason, path }, paper }: { tie: Conflict; paper: string }) {
  const t = useT();
  const named = (step: Mention) => {
    if (step.label !== "Submission") return step;
    const other = t(`Submission ${step.id}: ${step.name}`, `投稿 ${step.id}：${step.name}`);
    return { ...step, name: step.id === paper ? t("This submission", "本篇投稿") : other };
  };
  return (
    <>
      <p>
        <Badge tone="bad">{t.term(CONFLICT_RULES, rule)}</Badge>{" "}
        {!certain && <Badge>{t("Not certain", "不确定")}</Badge>}{" "}
        {reason !== t("declared", "已申报") && (
          <small>{rule === "declared" ? reason : <Message text={reason} />}</small>
        )}
      </p>
      {/* A reviewer and the author whom they are show as one. */}
      <Path steps={path.slice(path[0]?.name === path[1]?.name ? 1 : 0).map(named)} />
    </>
  );
}

function Waivers({ conference, paper }: { conference: string; paper?: string }) {
  const [t, answer, unwaive] = [
    useT(),
    useApi(WaiversDocument, { conference }),
    useCorrection(UnwaiveDocument),
  ];
  const waivers = answer.data?.data.waivers.filter((waiver) => !paper || waiver.paper === paper) ?? [];
  if (!waivers.length) return <Failure error={answer.error} />;
  return (
    <Card title={t("Waived conflicts", "已豁免的冲突")}>
      <Failure error={unwaive.error} />
      <ul className="entries">
        {waivers.map((waiver) => (
          <li key={`${waiver.paper} ${waiver.reviewer}`} className="stack tight">
            <div className="row spread">
              <h3>
                {line(waiver.reviewerName, !paper && waiver.title)}{" "}
                {waiver.remaining.length > 0 && (
                  <Badge tone="bad">{t("Has another conflict", "另有利益冲突")}</Badge>
                )}
              </h3>
              <button
                type="button"
                className="small"
                onClick={() => unwaive.mutate({ conference, paper: waiver.paper, reviewer: waiver.reviewer })}
              >
                {t("Take back", "撤回豁免")}
              </button>
            </div>
            {waiver.cleared.map((conflict) => (
              <small key={conflict}>
                <s>{conflict}</s>
              </small>
            ))}
            <p>{waiver.reason}</p>
            <small>{line(waiver.by, t.time(waiver.made))}</small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
