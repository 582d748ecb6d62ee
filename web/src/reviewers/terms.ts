import type { Terms } from "../language/language";

export const SOLVERS: Terms = {
  optimal: ["The best matches overall", "整体匹配最佳"],
  fair: ["Help the worst-served papers", "优先照顾匹配最差的论文"],
  randomized: ["Add chance, against collusion", "加入随机性，防止串通"],
  ardc: ["Cover each paper's topics", "尽量覆盖论文的各个主题"],
};

export const CONFLICT_RULES: Terms = {
  coauthor: ["Recent co-authors", "近期合作者"],
  institution: ["A shared institution", "同一机构"],
  email_domain: ["A shared e-mail domain", "相同的邮箱域名"],
  lab: ["A shared lab", "同一实验室"],
  advisor: ["Advisor and student", "师生关系"],
  competitive: ["A competing submission", "有同领域的竞争投稿"],
  own_paper: ["Their own paper", "本人的投稿"],
  bid: ["Declared in a bid", "在审稿意向中申报"],
  declared: ["Declared", "已申报"],
  declared_domain: ["A declared domain", "已申报的域名"],
  collaborator: ["A declared collaborator", "已申报的合作者"],
  same_person: ["Listed twice", "重复登记的同一人"],
};

export const DECISIONS: Terms = { pinned: ["Pinned", "已指定"], forbidden: ["Forbidden", "已排除"] };

export const ROLES: Terms = {
  reviewer: ["Reviewer", "审稿人"],
  "area chair": ["Area chair", "领域主席"],
  "senior area chair": ["Senior area chair", "高级领域主席"],
};
