import type { CandidateFragment } from "../api/generated/graphql";
import { score } from "../language/format";
import type { T } from "../language/language";
import { saveTable } from "../ui/saveTable";
import { SENIORITIES, STATUSES } from "./pool";

type Aspect = [name: string, of: (one: CandidateFragment) => string | number | null | undefined];

export function saveShortList(t: T, people: CandidateFragment[]) {
  const ties = (one: CandidateFragment, conflict: boolean) =>
    one.ties.flatMap((tie) => (tie.conflict === conflict ? tie.reason : [])).join("\n");
  const aspects: Aspect[] = [
    [t("Name", "姓名"), (one) => one.name],
    [t("E-mail", "电子邮箱"), (one) => one.email],
    ["ORCID", (one) => one.orcid],
    [t("Institution", "机构"), (one) => one.institution],
    [t("Country", "国家或地区"), (one) => one.country],
    [t("Seniority", "资历"), (one) => one.seniority && t.term(SENIORITIES, one.seniority)],
    [t("Score", "得分"), (one) => score(one.score)],
    [t("Last paper", "最近论文年份"), (one) => one.lastYear],
    [t("Open reviews", "在审稿件"), (one) => one.history?.openReviews],
    [t("Last invited", "最近邀请"), (one) => one.history?.lastInvited],
    [t("Declines", "拒审次数"), (one) => one.history?.declines],
    [t("This manuscript", "本稿状态"), (one) => one.invitation && t.term(STATUSES, one.invitation)],
    [t("Conflicts", "利益冲突"), (one) => ties(one, true)],
    [t("Ties to the authors", "与作者的关系"), (one) => ties(one, false)],
    [t("To check", "待核实"), (one) => one.notes.join("\n")],
    [t("Closest papers", "最相近的论文"), (one) => one.evidence.map(({ title }) => title).join("\n")],
  ];
  const distinct = [...new Map(people.map((one) => [one.id, one])).values()];
  saveTable("reviewers.csv", [
    aspects.map(([name]) => name),
    ...distinct.map((one) => aspects.map(([, of]) => of(one))),
  ]);
}
