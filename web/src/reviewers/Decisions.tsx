import { Link } from "react-router";
import { useAddress } from "../address";
import { useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Badge, Empty } from "../ui/parts";
import { type Column, Table } from "../ui/Table";
import { Withdrawn } from "./Roster";
import { type Pair, type Run, usePins } from "./run";
import { DECISIONS } from "./terms";

export function usePairColumns(run: Run): Column<Pair>[] {
  const [t, address] = [useT(), useAddress()];
  return [
    {
      title: t("Paper", "论文"),
      value: ({ paper }) => run.titleOf(paper),
      cell: ({ paper }) => (
        <>
          {run.covers(paper) ? (
            <Link to={address.link({ paper })}>{run.titleOf(paper)}</Link>
          ) : (
            run.titleOf(paper)
          )}{" "}
          <Withdrawn is={run.isWithdrawn(paper)} />
        </>
      ),
    },
    {
      title: t("Reviewer", "审稿人"),
      width: 14,
      value: ({ reviewer }) => run.nameOf(reviewer),
      cell: ({ reviewer }) => (
        <>
          {run.nameOf(reviewer)} <Withdrawn is={run.hasLeft(reviewer)} />
        </>
      ),
    },
  ];
}

export function Decisions({ run }: { run: Run }) {
  const [t, { answer, change, decide }, pairColumns] = [useT(), usePins(run), usePairColumns(run)];
  return (
    <Await answer={answer}>
      {({ pins }) =>
        pins.length ? (
          <>
            <Failure error={change.error} />
            <Table
              label={t("Your decisions", "您的调整")}
              rows={pins}
              columns={[
                ...pairColumns,
                {
                  title: t("Decision", "决定"),
                  width: 8,
                  cell: ({ decision }) => (
                    <Badge tone={decision === "pinned" ? "good" : "bad"}>{t.term(DECISIONS, decision)}</Badge>
                  ),
                },
                {
                  title: t("Action", "操作"),
                  width: 6,
                  cell: (pin) => (
                    <button
                      type="button"
                      className="small"
                      onClick={() => decide({ ...pin, decision: "free" })}
                    >
                      {t("Undo", "撤销")}
                    </button>
                  ),
                },
              ]}
            />
          </>
        ) : (
          <Empty title={t("No pair is pinned or forbidden", "还没有指定或排除任何配对")}>
            {t(
              "Open a paper to pin, forbid or swap its reviewers.",
              "打开一篇论文，即可指定、排除或更换审稿人。",
            )}
          </Empty>
        )
      }
    </Await>
  );
}
