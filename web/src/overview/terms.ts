import { number } from "../language/format";
import type { T, Terms } from "../language/language";

export const TABLES: Terms = {
  papers: ["Papers", "论文"],
  venues: ["Venues", "期刊与会议"],
  institutions: ["Institutions", "机构"],
  labs: ["Labs", "实验室"],
  outputs: ["Outputs", "成果"],
  patents: ["Patents", "专利"],
  demands: ["Demands", "企业需求"],
  outcomes: ["Outcomes", "对接结果"],
  submissions: ["Submissions", "投稿"],
  reviewers: ["Reviewers", "审稿人"],
  bids: ["Bids", "审稿意向"],
  conflicts: ["Conflicts", "利益冲突"],
};

// A conference system's export can also hold forced pairs.
const COUNTED: Terms = { ...TABLES, pins: ["Pins", "指定配对"] };

export const tableCounts = (t: T, counts: { name: string; count: number }[]) =>
  counts.map(({ name, count }) => [t.term(COUNTED, name), number(count)] as const);

export const fileNames = (t: T, files: string[]) =>
  t.list(files.slice(0, 3).map((path) => path.replace(/.*[/\\]/, ""))) + (files.length > 3 ? "…" : "");
