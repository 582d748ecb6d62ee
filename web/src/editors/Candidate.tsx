import { useState } from "react";
import type { CandidateFragment } from "../api/generated/graphql";
import { count, line, score } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Check } from "../ui/fields";
import { NodeLink, Papers } from "../ui/links";
import { Badge, Chips, Facts, Meter, Notice } from "../ui/parts";
import { BarForm, InvitationForm } from "./forms";
import { number } from "./ManuscriptForm";
import { SENIORITIES, STATUSES } from "./pool";

type Props = {
  one: CandidateFragment;
  pool?: string;
  manuscript: string;
  ticked: boolean;
  onTick: (on: boolean) => void;
};

const TIES_SHOWN = 3;

const Name = ({ id, name }: { id: string; name: string }) => (
  <NodeLink label={id.startsWith("person:") ? "" : "Author"} id={id} name={name} />
);

/** How the server finds them again. */
const who = (one: CandidateFragment) =>
  one.member ??
  (one.papers
    ? one.id
    : `${one.name}${one.email ? ` <${one.email}>` : ""}${one.institution ? ` (${one.institution})` : ""}`);

export function Candidate({ one, pool, manuscript, ticked, onTick }: Props) {
  const t = useT();
  const [form, setForm] = useState<"invite" | "bar" | null>(null);
  const { history, invitation } = one;
  const years = [...new Set([one.firstYear, one.lastYear])].filter(Boolean).join("–");
  const country = one.country && new Intl.DisplayNames(t("en", "zh"), { type: "region" }).of(one.country);
  const papers = one.evidence.filter(({ kind }) => kind === "paper");
  const person = { who: who(one), name: one.name, onClose: () => setForm(null) };
  return (
    <li className="stack tight" aria-label={one.name}>
      <div className="ranked">
        <h3>
          <span className="rank">{one.rank}</span> <Name {...one} />{" "}
          {invitation && (
            <Badge tone={invitation === "declined" ? "warn" : "good"}>{t.term(STATUSES, invitation)}</Badge>
          )}{" "}
          {one.suggested && <Badge>{t("Suggested", "作者推荐")}</Badge>}{" "}
          {one.weak && <Badge tone="warn">{t("Weak", "较弱")}</Badge>}
        </h3>
        <Meter share={one.score}>{score(one.score)}</Meter>
      </div>
      <p className="muted">
        {line(
          one.institution,
          country,
          one.seniority && t.term(SENIORITIES, one.seniority),
          one.papers > 0 && t(count(one.papers, "paper"), `${one.papers} 篇论文`),
          years,
          one.email,
        )}
      </p>
      {history && (
        <Facts
          facts={[
            [t("Open reviews", "在审稿件"), history.openReviews],
            [t("Last invited", "最近邀请"), history.lastInvited ?? "–"],
            [t("Declines", "拒审次数"), `${history.declines} / ${history.invitations}`],
          ]}
        />
      )}
      <Ties ties={one.ties} />
      {one.notes.map((note) => (
        <small key={note}>
          <Message text={note} />
        </small>
      ))}
      <Chips label={t("Shared phrases", "共同词语")} items={one.terms} />
      <details>
        <summary>{t("Evidence", "依据")}</summary>
        <div className="stack">
          <Papers label={t("Their closest papers", "最相近的论文")} papers={papers} />
          <Facts
            facts={[
              [
                t("Stated interests", "自述研究方向"),
                one.evidence.find(({ kind }) => kind === "areas")?.title,
              ],
              [t("Their papers that it cites", "稿件引用其论文数"), one.cited || null],
              ["ORCID", one.orcid],
            ]}
          />
        </div>
      </details>
      {one.teammates.length > 0 && (
        <p className="chips">
          <span className="muted">{t("Same team", "同一团队")}</span>
          {one.teammates.map((mate, place, team) => (
            <small key={mate.id}>
              <Name {...mate} />
              {place < team.length - 1 && t.joint(team.map(({ name }) => name))}
            </small>
          ))}
        </p>
      )}
      <div className="row">
        <Check label={t("Short list", "加入候选名单")} value={ticked} onChange={onTick} />
        {pool && (
          <>
            <button type="button" className="small" onClick={() => setForm("invite")}>
              {invitation ? t("Record the answer", "记录答复") : t("Record an invitation", "记录邀请")}
            </button>
            <button type="button" className="small" onClick={() => setForm("bar")}>
              {t("Do not invite", "不再邀请")}
            </button>
          </>
        )}
      </div>
      {pool && form === "invite" && (
        <InvitationForm
          {...person}
          pool={pool}
          manuscript={manuscript}
          status={invitation}
          onSaved={number}
        />
      )}
      {pool && form === "bar" && <BarForm {...person} pool={pool} />}
    </li>
  );
}

function Ties({ ties }: Pick<CandidateFragment, "ties">) {
  const t = useT();
  if (!ties.length) return null;
  const lines = ties.map(({ reason, conflict }) => (
    <p key={reason}>
      <b>{conflict ? t("Conflict: ", "利益冲突：") : t("Tie: ", "关系：")}</b>
      <Message text={reason} />
    </p>
  ));
  const more = lines.slice(TIES_SHOWN);
  return (
    <Notice tone={ties.some(({ conflict }) => conflict) ? "warn" : "plain"}>
      {lines.slice(0, TIES_SHOWN)}
      {more.length > 0 && (
        <details>
          <summary>{t(`${more.length} more`, `另有 ${more.length} 项`)}</summary>
          {more}
        </details>
      )}
    </Notice>
  );
}
