import { RosterDocument, type RosterFragment, WithdrawDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Badge, Card } from "../ui/parts";
import { Table } from "../ui/Table";
import { useCorrection } from "./correction";
import { ROLES } from "./terms";

type Who = { reviewers: string[] } | { papers: string[] };

/** Gives a button that withdraws someone or something, or brings them back, and the failure of any. */
export function useWithdrawal(conference: string) {
  const [t, withdraw] = [useT(), useCorrection(WithdrawDocument)];
  const button = (who: Who, name: string, undo: boolean) => {
    const text = undo ? t("Bring back", "恢复") : t("Withdraw", "papers" in who ? "撤回" : "退出");
    const send = () => withdraw.mutate({ conference, ...who, undo });
    return (
      <button type="button" className="small" aria-label={`${text}: ${name}`} onClick={send}>
        {text}
      </button>
    );
  };
  return [button, <Failure key="failure" error={withdraw.error} />] as const;
}

export function Withdrawn({ is }: { is: boolean }) {
  const t = useT();
  return is && <Badge tone="bad">{t("Withdrawn", "已撤出")}</Badge>;
}

/** Every member and submission, each of which can be withdrawn and brought back. */
export function Roster({ conference }: { conference: string }) {
  return (
    <Await answer={useApi(RosterDocument, { conference })}>
      {(data) => <Lists conference={conference} {...data.conference.roster} />}
    </Await>
  );
}

function Lists({ conference, members, papers }: RosterFragment & { conference: string }) {
  const [t, [button, failure]] = [useT(), useWithdrawal(conference)];
  const action = { title: t("Action", "操作"), width: 7.5 };
  const track = { title: t("Track", "分会"), width: 8 };
  return (
    <>
      {failure}
      <Card title={t("Committee", "委员会")}>
        <Table
          label={t("Committee", "委员会")}
          rows={members}
          columns={[
            {
              title: t("Name", "姓名"),
              value: ({ name, id }) => `${name} ${id}`,
              cell: ({ name, id, withdrawn }) => (
                <>
                  {name} <Withdrawn is={withdrawn} /> <small>{id}</small>
                </>
              ),
            },
            {
              title: t("Role", "角色"),
              width: 8,
              value: ({ roles }) => t.list(roles.map((role) => t.term(ROLES, role))),
            },
            ...(members.some(({ tracks }) => tracks.length)
              ? [{ ...track, value: ({ tracks }: { tracks: string[] }) => t.list(tracks) }]
              : []),
            {
              ...action,
              value: ({ withdrawn }) => +withdrawn,
              cell: ({ id, name, withdrawn }) => button({ reviewers: [id] }, name, withdrawn),
            },
          ]}
        />
      </Card>
      <Card title={t("Submissions", "投稿")}>
        <Table
          label={t("Submissions", "投稿")}
          rows={papers}
          columns={[
            {
              title: t("Paper", "论文"),
              value: ({ title, id }) => `${title} ${id}`,
              cell: ({ title, id, withdrawn }) => (
                <>
                  {title} <Withdrawn is={withdrawn} /> <small>{id}</small>
                </>
              ),
            },
            ...(papers.some((paper) => paper.track)
              ? [{ ...track, value: (paper: { track?: string | null }) => paper.track ?? "" }]
              : []),
            {
              ...action,
              value: ({ withdrawn }) => +withdrawn,
              cell: ({ id, title, withdrawn }) => button({ papers: [id] }, title, withdrawn),
            },
          ]}
        />
      </Card>
    </>
  );
}
