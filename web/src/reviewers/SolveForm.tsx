import { useState } from "react";
import {
  type ConferencesQuery,
  JobsDocument,
  type RunSummaryFragment,
  StartAssignDocument,
} from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { type Terms, useT } from "../language/language";
import { Failure } from "../ui/Await";
import { Check, Checks, Form, Input, Select } from "../ui/fields";
import type { Conference, Settings } from "./run";
import { CONFLICT_RULES, SOLVERS } from "./terms";

const STAND_INS = 3;
const SLACK = 1.25; // with no room above the mean load, few would get papers that they know

const PANEL_RULES: Terms = {
  senior: ["Has a senior reviewer", "至少有一位资深审稿人"],
  institutions: ["Comes from different institutions", "来自不同机构"],
  topics: ["Covers the paper's topics", "覆盖论文的各个主题"],
};
const UNHONOURED: Record<string, string[]> = { fair: ["topics"], randomized: Object.keys(PANEL_RULES) };

const METHODS: Terms = {
  "": ["Meaning and words", "语义与用词"],
  tfidf: ["Words alone, which is quicker", "仅用词（更快）"],
};

const PRESETS: Terms = {
  "": ["As set below", "按以下设置"],
  "acm-tops": ["ACM's", "ACM 的规定"],
  neurips: ["NeurIPS's", "NeurIPS 的规定"],
  nsf: ["The NSF's", "美国国家科学基金会的规定"],
  openreview: ["OpenReview's", "OpenReview 的规定"],
};

type Props = Omit<ConferencesQuery, "conferences"> & {
  conference: Conference;
  like?: RunSummaryFragment;
  onStart: (job: string) => void;
};

function firstValues({ submissions, reviewers, policy }: Conference, like?: Settings) {
  const perPaper = like?.quotas.per_paper ?? 3;
  return {
    perPaper: `${perPaper}`,
    maxLoad: `${like?.quotas.max_load ?? Math.ceil((SLACK * perPaper * submissions) / (reviewers || 1))}`,
    minLoad: `${like?.quotas.min_load ?? 0}`,
    solver: like?.solver.solver ?? "optimal",
    method: like?.affinity.method === "tfidf" ? "tfidf" : "",
    panelRules: like?.solver.rules ?? [],
    allowPartial: like?.solver.allow_partial ?? false,
    preset: "",
    ...policy,
    coauthorYears: `${policy.coauthorYears}`,
    institutionYears: `${policy.institutionYears}`,
  };
}

export function SolveForm({ conference, like, conflictPresets, conflictRules, onStart }: Props) {
  const [t, assign] = [useT(), useAction(StartAssignDocument, [JobsDocument])];
  const [values, setValues] = useState(firstValues(conference, like?.settings as Settings | undefined));
  const field = <Name extends keyof typeof values>(name: Name) => ({
    value: values[name],
    onChange: (value: (typeof values)[Name]) => setValues({ ...values, [name]: value }),
  });
  const whole = (min: number) => ({ type: "number", min, max: 100_000, required: true });
  const isHonoured = (rule: string) => !UNHONOURED[values.solver]?.includes(rule);
  const panelRules = t.options(PANEL_RULES).filter(([rule]) => isHonoured(rule));

  const submit = () => {
    const { preset, rules, parentInstitutions, solver, allowPartial } = values;
    assign.mutate(
      {
        conference: conference.name,
        perPaper: +values.perPaper,
        maxLoad: +values.maxLoad,
        minLoad: +values.minLoad,
        solver,
        method: values.method || null,
        options: {
          rules: values.panelRules.filter(isHonoured),
          allowPartial,
          alternates: STAND_INS,
        },
        policy: preset
          ? { preset }
          : {
              rules,
              parentInstitutions,
              coauthorYears: +values.coauthorYears,
              institutionYears: +values.institutionYears,
            },
      },
      { onSuccess: ({ data }) => onStart(data.startAssign.id) },
    );
  };

  return (
    <Form onSubmit={submit}>
      <div className="grid">
        <div className="stack">
          <h3>{t("Quotas and aim", "配额与目标")}</h3>
          <Input
            label={t("Reviews for each paper", "每篇论文的审稿人数")}
            {...whole(1)}
            {...field("perPaper")}
          />
          <div className="grid fields">
            <Input
              label={t("Most papers for a reviewer", "每人最多审稿数")}
              {...whole(1)}
              {...field("maxLoad")}
            />
            <Input label={t("Fewest papers", "每人最少审稿数")} {...whole(0)} {...field("minLoad")} />
          </div>
          <Select label={t("Aim", "目标")} options={t.options(SOLVERS)} {...field("solver")} />
          <Select
            label={t("Judge expertise by", "判断专长的依据")}
            options={t.options(METHODS)}
            {...field("method")}
          />
          {panelRules.length > 0 && (
            <Checks label={t("Every panel", "每个审稿小组")} options={panelRules} {...field("panelRules")} />
          )}
          <Check
            label={t("Go ahead even if seats stay empty", "即使有空缺也继续")}
            {...field("allowPartial")}
          />
        </div>
        <div className="stack">
          <h3>{t("Conflicts of interest", "利益冲突")}</h3>
          <Select
            label={t("Policy", "回避规则")}
            hint={t(
              "One's own paper and what is declared always count.",
              "本人的投稿和已申报的冲突始终回避。",
            )}
            options={["", ...conflictPresets].map((name) => [name, t.term(PRESETS, name)])}
            {...field("preset")}
          />
          {!values.preset && (
            <>
              <Checks
                label={t("These ties are conflicts", "以下关系视为冲突")}
                options={conflictRules.map((rule) => [rule, t.term(CONFLICT_RULES, rule)])}
                {...field("rules")}
              />
              <div className="grid fields">
                <Input
                  label={t("Years for co-authors", "合作关系追溯年数")}
                  {...whole(0)}
                  {...field("coauthorYears")}
                />
                <Input
                  label={t("Years for institutions", "同机构追溯年数")}
                  {...whole(0)}
                  {...field("institutionYears")}
                />
              </div>
              <Check
                label={t("Two parts of one institution count as one", "同一机构的不同部门视为同一机构")}
                {...field("parentInstitutions")}
              />
            </>
          )}
        </div>
      </div>
      <Failure error={assign.error} />
      <p>
        <button type="submit" className="primary" disabled={assign.isPending}>
          {t("Assign reviewers", "分配审稿人")}
        </button>
      </p>
    </Form>
  );
}
