import { useState } from "react";
import {
  AddPoolMemberDocument,
  DoNotInviteDocument,
  PoolMembersDocument,
  type PoolMembersQuery,
  type PoolsQuery,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { count, line, number } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Form, Input } from "../ui/fields";
import { Card, Empty, Facts } from "../ui/parts";
import { Table } from "../ui/Table";
import { BarForm } from "./forms";
import { OF_POOLS } from "./pool";

type Member = PoolMembersQuery["poolMembers"][number];

const LINKS: Terms = {
  linked: ["Linked", "已关联"],
  unconfirmed: ["By the name alone", "仅凭姓名"],
  ambiguous: ["Choose an author", "请选择学者"],
  missing: ["Not in the graph", "图谱中没有"],
  absent: ["Not in the graph", "图谱中没有"],
};

export function Members({ pool: { name: pool, ...counts } }: { pool: PoolsQuery["pools"][number] }) {
  const [t, answer] = [useT(), useApi(PoolMembersDocument, { pool })];
  const [add, lift] = [useAction(AddPoolMemberDocument, OF_POOLS), useAction(DoNotInviteDocument, OF_POOLS)];
  const [typed, setTyped] = useState("");
  const [barring, setBarring] = useState<{ who: string; name: string } | null>(null);
  const title = t("Members", "成员");
  const action = (member: Member) => (
    <button
      type="button"
      className="small"
      onClick={() =>
        member.doNotInvite
          ? lift.mutate({ pool, who: member.id, lift: true })
          : setBarring({ who: member.id, name: member.name })
      }
    >
      {member.doNotInvite ? t("Allow again", "解除") : t("Do not invite", "不再邀请")}
    </button>
  );
  return (
    <Card title={title}>
      <Facts
        tiles
        facts={[
          [title, number(counts.members)],
          [t("Invitations", "邀请记录"), number(counts.invitations)],
          [t("Open reviews", "在审稿件"), number(counts.openReviews)],
          [t("Not to be invited", "不再邀请"), number(counts.doNotInvite)],
        ]}
      />
      <Form onSubmit={() => add.mutate({ pool, who: typed }, { onSuccess: () => setTyped("") })}>
        <div className="row end">
          <Input
            label={t("Name <e-mail> (Affiliation)", "姓名 <邮箱> (单位)")}
            required
            value={typed}
            onChange={setTyped}
          />
          <button type="submit">{t("Add to the pool", "加入审稿人库")}</button>
          <button
            type="button"
            disabled={!typed.trim()}
            onClick={() => setBarring({ who: typed, name: typed })}
          >
            {t("Never invite", "列入不再邀请名单")}
          </button>
        </div>
      </Form>
      <Failure error={add.error ?? lift.error} />
      <Await answer={answer}>
        {({ poolMembers }) =>
          poolMembers.length ? (
            <Table
              label={title}
              rows={poolMembers}
              columns={[
                {
                  title: t("Reviewer", "审稿人"),
                  value: (member) => line(member.name, member.email, ...member.affiliation),
                  cell: (member) => (
                    <>
                      {member.name} <small>{line(member.email, ...member.affiliation)}</small>
                    </>
                  ),
                },
                {
                  title: t("Papers of", "对应学者"),
                  value: (member) => t.term(LINKS, member.link),
                  cell: (member) => (
                    <Author
                      member={member}
                      onChoose={(author) => add.mutate({ pool, who: member.id, author })}
                    />
                  ),
                },
                { title: t("Open", "在审"), width: 5, value: ({ history }) => history.openReviews },
                {
                  title: t("Last invited", "最近邀请"),
                  width: 8,
                  value: ({ history }) => history.lastInvited ?? "",
                },
                { title: t("Declines", "拒审次数"), width: 7, value: ({ history }) => history.declines },
                {
                  title: t("Note", "备注"),
                  value: (member) =>
                    line(member.doNotInvite && t("Not to be invited", "不再邀请"), member.note),
                },
                { title: t("Action", "操作"), width: 8.5, cell: action },
              ]}
            />
          ) : (
            <Empty title={t("Nobody yet", "还没有成员")} />
          )
        }
      </Await>
      {barring && <BarForm pool={pool} {...barring} onClose={() => setBarring(null)} />}
    </Card>
  );
}

function Author({ member, onChoose }: { member: Member; onChoose: (author: string) => void }) {
  const t = useT();
  const options = [...member.authors, ...member.candidates];
  if (!options.length || !member.listed) return t.term(LINKS, member.link);
  const linked = member.link === "linked" && member.authors[0];
  return (
    <div className="field">
      <select
        aria-label={t(`The author who is ${member.name}`, `${member.name} 对应的学者`)}
        value={linked ? linked.id : member.link === "absent" ? "nobody" : ""}
        onChange={({ target }) => onChoose(target.value)}
      >
        {!linked && member.link !== "absent" && <option value="">{t.term(LINKS, member.link)}</option>}
        {options.map(({ id, name, institution, papers }) => (
          <option key={id} value={id}>
            {line(name, institution, t(count(papers, "paper"), `${papers} 篇论文`))}
          </option>
        ))}
        <option value="nobody">{t("None of these", "都不是")}</option>
      </select>
    </div>
  );
}
