import { Download } from "lucide-react";
import { useAddress } from "../address";
import { type CandidateFragment, ExpertsDocument, type ExpertsQuery } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { store } from "../store";
import { Asking } from "../ui/Asking";
import { Await } from "../ui/Await";
import { LiveCheck, LiveInput, LiveSelect } from "../ui/fields";
import { Card, Empty } from "../ui/parts";
import { Candidate } from "./Candidate";
import { asked, ManuscriptForm, type Typed } from "./ManuscriptForm";
import { SENIORITIES } from "./pool";
import { saveShortList } from "./shortList";

const items = (text: string, separator = /\n/) => text.split(separator).flatMap((each) => each.trim() || []);
const COMMAS = /[;；,，、]/;
// A semicolon inside brackets parts one person's affiliations.
const PEOPLE = /\n|[;；、](?![^(（\n]*[)）])/;

function useQuestion(typed: Typed | null, pool?: string) {
  const address = useAddress();
  if (!typed) return null;
  const [since, years] = [address.number("since"), address.number("years")];
  return {
    id: typed.id.trim() || null,
    title: typed.title,
    abstract: typed.abstract.trim() || null,
    keywords: items(typed.keywords, COMMAS),
    authors: items(typed.authors, PEOPLE).map((name) => ({ name })),
    references: items(typed.references),
    top: address.number("top") ?? 10,
    policy: years === null ? null : { coauthorYears: years, institutionYears: years },
    search: {
      pool,
      suggested: items(typed.suggested, PEOPLE),
      opposed: items(typed.opposed, PEOPLE),
      exclude: items(typed.exclude, PEOPLE),
      activeSince: since && since < 1000 ? null : since, // the year is still being typed
      countries: items(address.text("countries"), COMMAS),
      excludeCountries: items(address.text("without"), COMMAS),
      seniority: address.text("seniority") || null,
      allowTeams: !!address.text("teams"),
    },
  };
}

export function Search({ pool }: { pool?: string }) {
  const [t, typed] = [useT(), asked.useValue()];
  const answer = useApi(ExpertsDocument, useQuestion(typed, pool), { keep: true });
  return (
    <Asking
      question={typed?.title}
      form={
        <>
          <ManuscriptForm />
          <Filters />
        </>
      }
    >
      {typed ? (
        <Await answer={answer}>{({ experts }) => <Lists found={experts} pool={pool} typed={typed} />}</Await>
      ) : (
        <Empty title={t("Drop a manuscript, and name its authors", "请拖入稿件，并填写作者")}>
          {t(
            "Conflicts of interest are found by the authors' names, addresses and institutions.",
            "利益冲突是根据作者的姓名、邮箱和单位发现的。",
          )}
        </Empty>
      )}
    </Asking>
  );
}

function Filters() {
  const t = useT();
  const counts = ["", "20", "50"].map((top) => [top, top || "10"] as const);
  return (
    <Card title={t("Filters", "筛选")}>
      <div className="grid fields">
        <LiveInput name="countries" label={t("Countries", "仅限国家")} />
        <LiveInput name="without" label={t("Not these countries", "排除国家")} />
        <LiveSelect
          name="seniority"
          label={t("Seniority", "资历")}
          options={[["", t("Any", "不限")], ...t.options(SENIORITIES)]}
        />
        <LiveInput name="since" type="number" min={0} label={t("Active since", "活跃起始年")} />
        <LiveInput
          name="years"
          type="number"
          min={0}
          placeholder="3"
          label={t("Years of conflict", "回避年数")}
        />
        <LiveSelect name="top" label={t("How many", "人数")} options={counts} />
      </div>
      <LiveCheck name="teams" label={t("List close colleagues separately", "同一团队的人分别列出")} />
    </Card>
  );
}

// Those who are ticked stay on the short list when a filter changes, until another manuscript comes.
const ticked = store({ title: "", people: [] as CandidateFragment[] });

function Lists({ found, pool, typed }: { found: ExpertsQuery["experts"]; pool?: string; typed: Typed }) {
  const [t, stored] = [useT(), ticked.useValue()];
  const all = [...found.pool, ...found.experts, ...found.suggested];
  const short = (stored.title === typed.title ? stored.people : []).map(
    (one) => all.find(({ id }) => id === one.id) ?? one,
  );
  const tick = (one: CandidateFragment, on: boolean) =>
    ticked.set({
      title: typed.title,
      people: on ? [...short, one] : short.filter(({ id }) => id !== one.id),
    });
  const list = (title: string, people: CandidateFragment[], lead?: string) => (
    <Card title={title} lead={lead}>
      {people.length ? (
        <ol className="entries">
          {people.map((one) => (
            <Candidate
              key={one.id}
              one={one}
              pool={pool}
              manuscript={typed.id}
              ticked={short.some(({ id }) => id === one.id)}
              onTick={(on) => tick(one, on)}
            />
          ))}
        </ol>
      ) : (
        <Empty title={t("Nobody here fits and is free of conflicts", "这里没有合适且无利益冲突的人选")} />
      )}
    </Card>
  );
  const passed = [
    ...found.conflicted.map(({ reviewer, reviewerName, reason }) => ({
      id: reviewer,
      name: reviewerName,
      reason,
    })),
    ...found.leftOut,
  ];
  const since = found.activeSince;
  const active = since ? t(`Active since ${since}.`, `${since} 年以来仍活跃。`) : undefined;
  return (
    <>
      <div className="row spread">
        <b role="status">{t(`On the short list: ${short.length}`, `候选名单：${short.length} 人`)}</b>
        <button type="button" onClick={() => saveShortList(t, short.length ? short : all)}>
          <Download />{" "}
          {short.length ? t("Export the short list", "导出候选名单") : t("Export all", "全部导出")}
        </button>
      </div>
      <div className="grid" style={{ alignItems: "start" }}>
        {pool && list(t("In your pool", "本刊审稿人库"), found.pool, active)}
        {list(pool ? t("Everyone else", "其他学者") : t("Candidates", "候选人"), found.experts, active)}
      </div>
      {found.suggested.length > 0 && list(t("Suggested by the authors", "作者推荐的审稿人"), found.suggested)}
      {passed.length > 0 && (
        <Card title={t("Passed over", "未列入的人选")}>
          <ul className="works">
            {passed.map(({ id, name, reason }) => (
              <li key={`${id} ${reason}`}>
                <b>{name}</b> <Message text={reason} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
