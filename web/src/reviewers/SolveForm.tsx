import { useState } from "react";
import {
  type ConferencesQuery,
  JobsDocument,
  MakeupDocument,
  type RunSummaryFragment,
  StartAssignDocument,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { count, number } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Check, Checks, Form, Input, Select } from "../ui/fields";
import { type Makeup, PanelRules, readRules, writeRules } from "./PanelRules";
import type { Conference, Settings } from "./run";
import { CONFLICT_RULES, ROLES, SOLVERS } from "./terms";

const STAND_INS = 3;
const TIME_LIMIT = 60; // seconds
const SLACK = 1.25; // with no room above the mean load, few would get papers that they know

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

export type Values = ReturnType<typeof firstValues>;

type Props = Omit<ConferencesQuery, "conferences"> & {
  conference: Conference;
  like?: RunSummaryFragment;
  /** What a solve that failed was asked, to start from. */
  tried?: Values;
  onStart: (job: string, values: Values) => void;
};

/** The load that the busiest track needs of this role, with some room. */
function likelyLoad({ submissions }: Conference, { roles, tracks }: Makeup, role: string, perPaper: number) {
  const loads = [{ submissions, roles }, ...tracks].map((part) => {
    const members = part.roles.find(({ name }) => name === role)?.members;
    return members ? part.submissions / members : 0;
  });
  return Math.max(Math.ceil(SLACK * perPaper * Math.max(...loads)), 1);
}

/** Each role has quotas and rules of its own: those of `run`, or else of its latest. */
function valuesOfRole(conference: Conference, makeup: Makeup, role: string, run?: RunSummaryFragment) {
  const like = (run ?? conference.storedRuns.findLast((each) => each.role === role))?.settings as
    | Settings
    | undefined;
  const perPaper = like?.quotas.per_paper ?? (role === "reviewer" ? 3 : 1);
  return {
    role,
    perPaper: `${perPaper}`,
    maxLoad: `${like?.quotas.max_load ?? likelyLoad(conference, makeup, role, perPaper)}`,
    minLoad: `${like?.quotas.min_load ?? 0}`,
    solver: like?.solver.solver ?? "optimal",
    panelRules: readRules(like?.solver.rules ?? []),
    timeLimit: `${like?.solver.time_limit ?? TIME_LIMIT}`,
    allowPartial: like?.solver.allow_partial ?? false,
  };
}

function firstValues(conference: Conference, makeup: Makeup, like?: RunSummaryFragment) {
  const { policy } = conference;
  const roles = makeup.roles.map(({ name }) => name);
  const role =
    [like?.role, "reviewer"].find((name) => name && roles.includes(name)) ?? roles[0] ?? "reviewer";
  return {
    ...valuesOfRole(conference, makeup, role, like?.role === role ? like : undefined),
    method: (like?.settings as Settings | undefined)?.affinity.method === "tfidf" ? "tfidf" : "",
    preset: "",
    ...policy,
    coauthorYears: `${policy.coauthorYears}`,
    institutionYears: `${policy.institutionYears}`,
  };
}

export function SolveForm(props: Props) {
  const answer = useApi(MakeupDocument, { conference: props.conference.name });
  return (
    <Await answer={answer}>{({ conference }) => <Fields {...props} makeup={conference.makeup} />}</Await>
  );
}

function Tracks({ tracks, role }: { tracks: Makeup["tracks"]; role: string }) {
  const t = useT();
  return (
    <ul className="muted" aria-label={t("Tracks", "分会")}>
      {tracks.map(({ name, submissions, roles }) => {
        const members = roles.find((each) => each.name === role)?.members ?? 0;
        return (
          <li key={name}>
            {t(
              `Track ${name}: ${count(submissions, "submission")}, ${count(members, "member")} to assign`,
              `分会 ${name}：${number(submissions)} 篇投稿，${number(members)} 人可分配`,
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Fields({
  conference,
  makeup,
  like,
  tried,
  conflictPresets,
  conflictRules,
  onStart,
}: Props & { makeup: Makeup }) {
  const [t, assign] = [useT(), useAction(StartAssignDocument, [JobsDocument])];
  const [values, setValues] = useState(tried ?? firstValues(conference, makeup, like));
  const field = <Name extends keyof typeof values>(name: Name) => ({
    value: values[name],
    onChange: (value: (typeof values)[Name]) => setValues({ ...values, [name]: value }),
  });
  const whole = (min: number, max = 100_000) => ({ type: "number", min, max, required: true });
  const panelRules = writeRules(values.panelRules, values.solver);

  const submit = () => {
    const { preset, rules, parentInstitutions, solver, allowPartial } = values;
    assign.mutate(
      {
        conference: conference.name,
        role: values.role,
        perPaper: +values.perPaper,
        maxLoad: +values.maxLoad,
        minLoad: +values.minLoad,
        solver,
        method: values.method || null,
        options: {
          rules: panelRules,
          timeLimit: +values.timeLimit || TIME_LIMIT,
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
      { onSuccess: ({ data }) => onStart(data.startAssign.id, values) },
    );
  };

  return (
    <Form onSubmit={submit}>
      <div className="grid">
        <div className="stack">
          <h3>{t("Quotas and aim", "配额与目标")}</h3>
          {makeup.roles.length > 1 && (
            <Select
              label={t("Whom to assign", "分配对象")}
              options={makeup.roles.map(({ name, members }) => [
                name,
                `${t.term(ROLES, name)} (${number(members)})`,
              ])}
              value={values.role}
              onChange={(role) => setValues({ ...values, ...valuesOfRole(conference, makeup, role) })}
            />
          )}
          {makeup.tracks.length > 0 && <Tracks tracks={makeup.tracks} role={values.role} />}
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
          {values.solver !== "randomized" && (
            <PanelRules solver={values.solver} makeup={makeup} {...field("panelRules")} />
          )}
          {panelRules.length > 0 && (
            <Input
              label={t("Time limit", "时间上限")}
              hint={t(
                "In seconds. The search then stops with the best that keeps the rules.",
                "单位为秒。到时停止搜索，给出满足规则的最佳方案。",
              )}
              {...whole(1, 86_400)}
              {...field("timeLimit")}
            />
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
