import { type ReactNode, useState } from "react";
import { PanelDocument, type SeatFragment } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { line, percent, score } from "../language/format";
import { useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Form, Select } from "../ui/fields";
import { Card, Chips, Notice } from "../ui/parts";
import { type Conflict, PaperConflicts, useConflicts } from "./Conflicts";
import { type Pins, type Run, usePins } from "./run";
import { Seat } from "./Seat";

type Props = { run: Run; panel: Run["panels"][number]; onClose: () => void; children: ReactNode };

/** One paper: why each reviewer was chosen, who could stand in, and who must not. */
export function PaperPanel({ run, panel: { paper, title, ...panel }, onClose, children }: Props) {
  const [t, pins, { conference }] = [useT(), usePins(run), run];
  const answer = useApi(PanelDocument, { conference, run: run.number, paper });
  const conflicts = useConflicts({ conference, paper });
  const barred = new Set(
    [...((conflicts.data?.data.libraryRows ?? []) as Conflict[]), ...run.seatsOf(paper)].map(
      ({ reviewer }) => reviewer,
    ),
  );
  const coming = pins.pins.filter(
    (pin) => pin.paper === paper && pin.decision === "pinned" && !run.isSeated(pin),
  );
  const lead = line(
    t(`Submission ${paper}`, `投稿 ${paper}`),
    t(`panel score ${score(panel.score)}`, `小组得分 ${score(panel.score)}`),
    t(`${percent(panel.coverage)} of its topics covered`, `主题覆盖率 ${percent(panel.coverage)}`),
  );
  return (
    <Drawer title={title} lead={lead} onClose={onClose}>
      <div className="stack floating">
        <Failure error={pins.change.error} />
        {children}
      </div>
      <Await answer={answer}>
        {({ submission, assignments, run: { alternates } }) => {
          const standIns = alternates.map(({ reviewer }) => reviewer);
          const others = run.loads.map(({ reviewer }) => reviewer).filter((each) => !standIns.includes(each));
          // Nobody holds two seats on a paper, in whatever roles.
          const seated = submission?.reviewers.nodes.map(({ id }) => id) ?? [];
          const candidates = [
            ...standIns,
            ...others.sort((one, other) => run.nameOf(one).localeCompare(run.nameOf(other))),
          ].filter(
            (each) =>
              !barred.has(each) &&
              !seated.includes(each) &&
              !run.hasLeft(each) &&
              !pins.decisionOn(paper, each),
          );
          return (
            <>
              {submission?.abstract && (
                <details>
                  <summary>{t("Abstract", "摘要")}</summary>
                  {submission.abstract}
                </details>
              )}
              <Card title={t("Why these reviewers", "为什么是这些审稿人")}>
                <Chips label={t("Topics that none covers", "无人覆盖的主题")} items={panel.uncovered} />
                <ul className="entries">
                  {assignments.map((seat) => (
                    <Seat key={seat.reviewer} seat={seat} pins={pins}>
                      <Swap seat={seat} run={run} pins={pins} candidates={candidates} standIns={standIns} />
                    </Seat>
                  ))}
                </ul>
                {coming.map((pin) => (
                  <Notice
                    key={pin.reviewer}
                    actions={
                      <button
                        type="button"
                        className="small"
                        onClick={() => pins.decide({ ...pin, decision: "free" })}
                      >
                        {t("Undo", "撤销")}
                      </button>
                    }
                  >
                    {t(
                      `${run.nameOf(pin.reviewer)} is pinned to join.`,
                      `已指定 ${run.nameOf(pin.reviewer)} 加入。`,
                    )}
                  </Notice>
                ))}
              </Card>
              <PaperConflicts conference={conference} paper={paper} />
              {alternates.length > 0 && (
                <Card title={t("Stand-ins", "候补审稿人")}>
                  <ul className="entries">
                    {alternates.map((seat) => (
                      <Seat key={seat.reviewer} seat={seat} pins={pins} />
                    ))}
                  </ul>
                </Card>
              )}
            </>
          );
        }}
      </Await>
    </Drawer>
  );
}

type SwapProps = { seat: SeatFragment; run: Run; pins: Pins; candidates: string[]; standIns: string[] };

function Swap({ seat: { paper, reviewer }, run, pins, candidates, standIns }: SwapProps) {
  const t = useT();
  const [picked, setSuccessor] = useState<string>();
  const successor = picked && (candidates.includes(picked) ? picked : candidates[0]);
  const swap = (chosen: string) => {
    pins.decide({ paper, reviewer, decision: "forbidden" }, { paper, reviewer: chosen, decision: "pinned" });
    setSuccessor(undefined);
  };
  return (
    <>
      <button
        type="button"
        className="small"
        aria-expanded={!!successor}
        disabled={!candidates.length || pins.decisionOn(paper, reviewer) === "forbidden"}
        onClick={() => setSuccessor(successor ? undefined : candidates[0])}
      >
        {t("Swap…", "更换…")}
      </button>
      {successor && (
        <div className="whole-line">
          <Form onSubmit={() => swap(successor)}>
            <div className="row end">
              <Select
                label={t("Give the seat to", "改由谁审")}
                options={candidates.map((each) => [
                  each,
                  line(run.nameOf(each), standIns.includes(each) && t("stand-in", "候补")),
                ])}
                value={successor}
                onChange={setSuccessor}
              />
              <button type="submit" className="primary">
                {t("Swap", "更换")}
              </button>
            </div>
          </Form>
        </div>
      )}
    </>
  );
}
