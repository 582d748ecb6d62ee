import type { MakeupQuery, RunSummaryFragment } from "../api/generated/graphql";
import { type Terms, useT } from "../language/language";
import { Checks, Input, Select } from "../ui/fields";
import type { Settings } from "./run";

export type Makeup = MakeupQuery["conference"]["makeup"];

/** A rule such as "industry>=1", while it is being typed. */
type Count = { label: string; sign: string; number: string };
export type Rules = { named: string[]; country: string; counts: Count[] };

const NAMED_RULES: Terms = {
  senior: ["Has a senior reviewer", "至少有一位资深审稿人"],
  institutions: ["Comes from different institutions", "来自不同机构"],
  "no-coauthors": ["Has no two co-authors", "成员之间不是合作者"],
  "no-cycles": ["Lets no two people review each other", "没有两人互审对方的投稿"],
  topics: ["Covers the paper's topics", "覆盖论文的各个主题"],
};
const SIGNS: Terms = { ">=": ["At least", "至少"], "<=": ["At most", "至多"] };
const BUILT_IN: Terms = { senior: ["senior", "资深"] };

const isHonoured = (solver: string) => (rule: string) => solver !== "fair" || rule !== "topics";

export function readRules(texts: string[]): Rules {
  const counts = texts.flatMap((text) => {
    const [, label = "", sign = "", number = ""] = text.match(/^(.+)([<>]=)(\d+)$/) ?? [];
    return label ? [{ label, sign, number }] : [];
  });
  return {
    named: texts.filter((text) => text in NAMED_RULES),
    country: counts.find(({ label }) => label === "country")?.number ?? "",
    counts: counts.filter(({ label }) => label !== "country"),
  };
}

export function writeRules({ named, country, counts }: Rules, solver: string) {
  if (solver === "randomized") return [];
  return [
    ...named.filter(isHonoured(solver)),
    ...(country ? [`country<=${+country}`] : []),
    ...counts.map(({ label, sign, number }) => `${label}${sign}${+number}`),
  ];
}

/** The rules of a run, and how far its total can be from the highest that they allow. */
export function RulesKept({ run }: { run: RunSummaryFragment }) {
  const t = useT();
  const { named, country, counts } = readRules((run.settings as Settings).solver.rules);
  const rules = [
    ...named.map((rule) => t.term(NAMED_RULES, rule)),
    ...(country ? [t(`At most ${country} from any one country`, `同一国家或地区至多 ${country} 人`)] : []),
    ...counts.map(({ label, sign, number }) => {
      const [limit, name] = [t.term(SIGNS, sign), t.term(BUILT_IN, label)];
      return t(`${limit} ${number} with the label “${name}”`, `${limit} ${number} 人带有“${name}”标签`);
    }),
  ];
  if (!rules.length) return null;
  const gap = `${+(100 * (run.gap ?? 0)).toPrecision(2)}%`;
  return (
    <p className="muted">
      {t(`Every panel: ${rules.join(" · ")}. `, `每个审稿小组：${rules.join("；")}。`)}
      {!!run.gap &&
        t(
          `The total is within ${gap} of the highest that the rules allow.`,
          `总分与规则允许的最高值相差不超过 ${gap}。`,
        )}
    </p>
  );
}

type Props = { solver: string; makeup: Makeup; value: Rules; onChange: (value: Rules) => void };

export function PanelRules({ solver, makeup, value, onChange }: Props) {
  const t = useT();
  const { counts } = value;
  const setCounts = (counts: Count[]) => onChange({ ...value, counts });
  const labels = [
    ...new Set([...makeup.labels.map(({ name }) => name), "senior", ...counts.map(({ label }) => label)]),
  ];
  return (
    <>
      <Checks
        label={t("Every panel", "每个审稿小组")}
        options={t.options(NAMED_RULES).filter(([rule]) => isHonoured(solver)(rule))}
        value={value.named}
        onChange={(named) => onChange({ ...value, named })}
      />
      <Input
        label={t("Most from any one country", "同一国家或地区最多人数")}
        hint={t("Leave it empty for no limit.", "留空表示不限。")}
        type="number"
        min={1}
        max={100_000}
        value={value.country}
        onChange={(country) => onChange({ ...value, country })}
      />
      {counts.map((count, place) => {
        const field = (name: keyof Count) => ({
          value: count[name],
          onChange: (typed: string) => setCounts(counts.with(place, { ...count, [name]: typed })),
        });
        return (
          <fieldset key={place}>
            <legend>{t(`Rule ${place + 1} on labels`, `标签规则 ${place + 1}`)}</legend>
            <div className="row end">
              <Select label={t("Limit", "限制")} options={t.options(SIGNS)} {...field("sign")} />
              <Input
                label={t("How many", "人数")}
                type="number"
                min={0}
                max={999}
                required
                {...field("number")}
              />
              <Select
                label={t("With the label", "标签")}
                options={labels.map((label) => [label, t.term(BUILT_IN, label)])}
                {...field("label")}
              />
              <button type="button" onClick={() => setCounts(counts.toSpliced(place, 1))}>
                {t("Remove", "删除")}
              </button>
            </div>
          </fieldset>
        );
      })}
      <p>
        <button
          type="button"
          onClick={() => setCounts([...counts, { label: labels[0] ?? "senior", sign: ">=", number: "1" }])}
        >
          {t("Add a rule on labels", "添加标签规则")}
        </button>
      </p>
    </>
  );
}
