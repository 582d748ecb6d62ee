import { useState } from "react";
import {
  LinksDocument,
  type LinksQuery,
  SettleLinkDocument,
  type SettlementInput,
  UnsettledDocument,
  type UnsettledQuery,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { PersonPicker } from "../explore/PersonPicker";
import { count } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Badge, Notice } from "../ui/parts";

type Link = LinksQuery["links"][number];

const DOUBTS: Terms = {
  unconfirmed: ["Matched by name alone", "仅凭姓名匹配"],
  ambiguous: ["Could be several people", "可能是多位学者之一"],
  missing: ["No papers found", "未找到论文"],
  duplicate: ["Listed twice", "重复登记"],
  namesake: ["Has a namesake on the committee", "委员会中有同名者"],
};

/** A reviewer's expertise and conflicts come from their papers, so it matters which author they are. */
export function Unsettled({ conference }: { conference: string }) {
  const [t, counted] = [useT(), useApi(UnsettledDocument, { conference })];
  const [isOpen, setOpen] = useState(false);
  const links = useApi(LinksDocument, isOpen ? { conference } : null);
  const doubtful = Object.values(counted.data?.data.conference ?? {}).reduce(
    (sum, each) => sum + each.totalCount,
    0,
  );
  const unmatched = counted.data?.data.unmatchedAffiliations ?? [];
  if (!doubtful && !unmatched.length) return <Failure error={counted.error} />;
  const title = t("Who is who", "核对身份");
  return (
    <>
      <Notice
        actions={
          <button type="button" className="small" onClick={() => setOpen(true)}>
            {title}
          </button>
        }
      >
        {doubtful > 0 &&
          t(
            `For ${count(doubtful, "reviewer")} it is not sure whose papers are theirs. `,
            `有 ${doubtful} 位审稿人的论文归属尚未确认。`,
          )}
        {unmatched.length > 0 &&
          t(
            `No known institution matches ${count(unmatched.length, "affiliation")}.`,
            `有 ${unmatched.length} 个单位未匹配到已知机构。`,
          )}
      </Notice>
      {isOpen && (
        <Drawer
          title={title}
          lead={t(
            "Until you say, each gets the conflicts of everyone whom they could be. The next assignment follows your word.",
            "确认之前，按其所有可能的身份回避冲突。下一次分配将以您的确认为准。",
          )}
          onClose={() => setOpen(false)}
        >
          <Await quiet answer={links}>
            {({ links }) =>
              links.some(({ isSettled }) => !isSettled) && (
                <ul className="card entries">
                  {links
                    .filter(({ isSettled }) => !isSettled)
                    .map((link) => (
                      <Doubt key={link.reviewer} conference={conference} link={link} />
                    ))}
                </ul>
              )
            }
          </Await>
          {unmatched.length > 0 && <Unmatched affiliations={unmatched} />}
        </Drawer>
      )}
    </>
  );
}

function Unmatched({ affiliations }: { affiliations: UnsettledQuery["unmatchedAffiliations"] }) {
  const t = useT();
  return (
    <section className="stack">
      <h2>{t("Affiliations that match nothing", "未匹配的单位")}</h2>
      <small>
        {t(
          "A conflict through one of these is found only if both sides write it alike. Correct them and add the file again, or add a table of institutions that names them.",
          "只有双方写法相近时，才能发现与这些单位有关的冲突。请更正后重新添加文件，或添加一份列有这些名称的机构表。",
        )}
      </small>
      <ul className="card entries">
        {affiliations.map(({ name, reviewer, paper, affiliation }) => (
          <li key={[reviewer, paper, name, affiliation].join()} className="stack tight">
            {affiliation}
            <small>
              {reviewer
                ? t(`${name}, reviewer`, `${name}，审稿人`)
                : t(`${name}, author of ${paper}`, `${name}，投稿 ${paper} 的作者`)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Doubt({ conference, link }: { conference: string; link: Link }) {
  const [t, settle] = [useT(), useAction(SettleLinkDocument, [LinksDocument, UnsettledDocument])];
  const [isOpen, setOpen] = useState(false);
  const say = (word: Partial<SettlementInput>) =>
    settle.mutate({ conference, settlement: { reviewer: link.reviewer, ...word } });
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {link.name} <Badge tone="warn">{t.term(DOUBTS, link.status)}</Badge>
        </summary>
        {isOpen && (
          <div className="stack">
            <PersonPicker
              label={t("Which author are they?", "对应哪位学者？")}
              name={link.name}
              onPick={(id) => say({ authorId: [id] })}
            />
            <div className="row">
              <button type="button" onClick={() => say({ authorId: ["none"] })}>
                {t("Nobody in the graph", "不在图谱中")}
              </button>
              {["duplicate", "namesake"].includes(link.status) && (
                <button type="button" onClick={() => say({ sameAs: "none" })}>
                  {t("Not the same as any other reviewer", "与其他审稿人并非同一人")}
                </button>
              )}
            </div>
            <Failure error={settle.error} />
          </div>
        )}
      </details>
    </li>
  );
}
