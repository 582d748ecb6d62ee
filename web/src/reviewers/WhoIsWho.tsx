import { useState } from "react";
import { LinksDocument, SettleLinksDocument, type UnsettledQuery } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count, line, number } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Check, Input, Select } from "../ui/fields";
import { Badge, Empty } from "../ui/parts";
import { useCorrection } from "./correction";
import { Identity, type Link, UNDO, type Word } from "./Identity";
import "./committee.css";

const PAGE = 50;

const STATUSES: Terms = {
  linked: ["Linked", "已对应"],
  absent: ["None of the authors", "不对应任何学者"],
  merged: ["Listed twice", "重复登记"],
  unconfirmed: ["Could be a namesake", "可能只是同名"],
  ambiguous: ["Not sure which author", "对应学者待定"],
  missing: ["No papers found", "未找到论文"],
  unfetched: ["Papers yet to be fetched", "论文尚待获取"],
  duplicate: ["Listed twice", "重复登记"],
  namesake: ["Has a namesake on the committee", "委员会中有同名者"],
};

const HOLDS: Terms = {
  unfetched: [
    "On hold: they get nothing to review until their papers are fetched",
    "暂不分配：须先获取其论文",
  ],
  unidentified: [
    "On hold: OpenAlex has too many people of this name. They get nothing to review until you say who they are",
    "暂不分配：OpenAlex 中同名者太多，须先确认其身份",
  ],
};

const GROUPS: Terms = {
  doubtful: ["In doubt", "有待确认"],
  decided: ["Settled by you", "您已确认"],
  automatic: ["Linked automatically", "自动对应"],
  all: ["Everyone", "全部"],
};

const isDoubtful = (link: Link) => !link.isSettled && link.status !== "unfetched";

function isIn(group: string, link: Link) {
  if (group === "doubtful") return isDoubtful(link);
  if (group === "decided") return link.decided.length > 0;
  return group === "all" || !(isDoubtful(link) || link.decided.length);
}

const onlyChoice = ({ status, choices }: Link) =>
  status === "ambiguous" && choices.length === 1 ? choices : [];

/** The word that confirms what is shown. There is none while several authors could be the reviewer. */
function confirmation(link: Link): Word | undefined {
  const { status, sameAs } = link;
  const authorId = link.authorId.length ? link.authorId : onlyChoice(link).map(({ id }) => id);
  const authors = authorId.length ? { authorId } : undefined;
  if (status === "duplicate") return { sameAs };
  if (status === "namesake") return { sameAs: "none" };
  return status === "missing" ? { authorId: ["none"] } : authors;
}

/** A reviewer's expertise and conflicts come from their papers, so it matters which author they are. */
export function WhoIsWho({ conference }: { conference: string }) {
  return (
    <Await quiet answer={useApi(LinksDocument, { conference })}>
      {({ links }) => <Links conference={conference} links={links} />}
    </Await>
  );
}

function Links({ conference, links }: { conference: string; links: Link[] }) {
  const [t, settle] = [useT(), useCorrection(SettleLinksDocument)];
  const [picked, setGroup] = useState<string>();
  const group = picked ?? (links.some(isDoubtful) ? "doubtful" : "all");
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const [ticked, setTicked] = useState<string[]>([]);
  const [open, setOpen] = useState<string>();
  const contact = (link: Link) => line(link.email, ...link.affiliation);
  const listing = (id: string) => {
    const other = links.find(({ reviewer }) => reviewer === id);
    return other ? `${other.name} (${contact(other) || id})` : id;
  };
  const found = links.filter(
    (link) =>
      isIn(group, link) && line(link.name, contact(link)).toLowerCase().includes(search.trim().toLowerCase()),
  );
  const chosen = found.filter(({ reviewer }) => ticked.includes(reviewer));
  const say = (people: Link[], word: (link: Link) => Word | undefined) => {
    setGroup(group); // or the list would turn to everyone once the last doubt is settled
    settle.mutate(
      { conference, settlements: people.map((link) => ({ reviewer: link.reviewer, ...word(link) })) },
      { onSuccess: () => setTicked(ticked.filter((id) => !people.some(({ reviewer }) => reviewer === id))) },
    );
  };
  const forChosen = (text: string, word: (link: Link) => Word | undefined) => {
    const people = chosen.filter(word);
    return (
      <button type="button" className="small" disabled={!people.length} onClick={() => say(people, word)}>
        {text} {people.length > 0 && `(${number(people.length)})`}
      </button>
    );
  };
  return (
    <>
      <p className="muted">
        {t(
          "A reviewer in doubt gets the conflicts of every author in the graph whom they could be. The next assignment follows your word.",
          "确认之前，按其在图谱中所有可能的身份回避冲突。下一次分配将以您的确认为准。",
        )}
      </p>
      <div className="row end">
        <Select
          label={t("Show", "显示")}
          options={t
            .options(GROUPS)
            .map(([key, text]) => [
              key,
              `${text} (${number(links.filter((link) => isIn(key, link)).length)})`,
            ])}
          value={group}
          onChange={setGroup}
        />
        <Input
          type="search"
          label={t("Name, address or affiliation", "姓名、邮箱或单位")}
          value={search}
          onChange={setSearch}
        />
      </div>
      <div className="stack tight floating">
        <Failure error={settle.error} />
      </div>
      {found.length ? (
        <fieldset className="settling" disabled={settle.isPending} aria-busy={settle.isPending}>
          <div className="row">
            <Check
              label={t("Select all", "全选")}
              value={chosen.length === found.length}
              onChange={(all) => setTicked(all ? found.map(({ reviewer }) => reviewer) : [])}
            />
            {forChosen(t("Confirm as shown", "按所示确认"), confirmation)}
            {forChosen(t("Mark as none of the authors", "标为不对应任何学者"), () => ({
              authorId: ["none"],
            }))}
            {forChosen(t("Undo my choices", "撤销所选确认"), ({ decided }) =>
              decided.length ? UNDO : undefined,
            )}
          </div>
          <ul className="card entries identities">
            {found.slice(0, most).map((link) => (
              <li key={link.reviewer}>
                <input
                  type="checkbox"
                  aria-label={t(`Select ${listing(link.reviewer)}`, `选择 ${listing(link.reviewer)}`)}
                  checked={ticked.includes(link.reviewer)}
                  onChange={({ target }) =>
                    setTicked(
                      target.checked
                        ? [...ticked, link.reviewer]
                        : ticked.filter((id) => id !== link.reviewer),
                    )
                  }
                />
                <details open={open === link.reviewer}>
                  {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
                  <summary
                    onClick={(event) => {
                      event.preventDefault();
                      setOpen(open === link.reviewer ? undefined : link.reviewer);
                    }}
                  >
                    <b>{link.name}</b>{" "}
                    <Badge tone={link.isSettled ? "good" : "warn"}>{t.term(STATUSES, link.status)}</Badge>
                    <small>{contact(link)}</small>
                    <Finding link={link} listing={listing} />
                  </summary>
                  {open === link.reviewer && (
                    <Identity
                      conference={conference}
                      link={link}
                      listing={listing}
                      say={(word) => say([link], () => word)}
                    />
                  )}
                </details>
              </li>
            ))}
          </ul>
          {found.length > most && (
            <button type="button" onClick={() => setMost(most + 4 * PAGE)}>
              {t(`Show more of the ${number(found.length)}`, `显示更多（共 ${number(found.length)} 位）`)}
            </button>
          )}
        </fieldset>
      ) : (
        <Empty title={t("No reviewer is in this list", "此列表中没有审稿人")} />
      )}
    </>
  );
}

/** Whom the reviewer is taken for, and by what. */
function Finding({ link, listing }: { link: Link; listing: (id: string) => string }) {
  const t = useT();
  const author = link.choices.find(({ id }) => link.authorId.includes(id));
  const who = author ? line(author.name, author.institution) : t.list(link.authorId);
  const papers = link.papers > 0 && t(count(link.papers, "paper"), `${link.papers} 篇论文`);
  const basis = link.decided.includes("author_id")
    ? t("by your word", "由您确认")
    : t(`by ${link.basis}`, `依据：${link.basis}`);
  return (
    <>
      {who && <small>{line(t(`Taken for ${who}`, `对应 ${who}`), papers, link.basis && basis)}</small>}
      {onlyChoice(link).map(({ id, name, institution }) => (
        <small key={id}>{line(t(`Perhaps ${name}`, `可能是 ${name}`), institution)}</small>
      ))}
      {link.onHold && <small>{t.term(HOLDS, link.onHold)}</small>}
      {link.sameAs && (
        <small>{t(`Counted as ${listing(link.sameAs)}`, `并入 ${listing(link.sameAs)}`)}</small>
      )}
    </>
  );
}

export function Unmatched({ affiliations }: { affiliations: UnsettledQuery["unmatchedAffiliations"] }) {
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
