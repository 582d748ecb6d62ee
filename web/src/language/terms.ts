import type { Terms } from "./language";

export const VIEWS: Terms = {
  overview: ["Overview", "概览"],
  reviewers: ["Reviewers", "审稿人"],
  editors: ["Editors", "期刊编辑"],
  journals: ["Journals", "期刊"],
  stars: ["Rising stars", "学术新星"],
  labs: ["Labs", "实验室"],
  explore: ["Explore", "探索"],
};

export const QUESTIONS: Terms = {
  reviewers: ["Who should review this paper?", "这篇论文该请谁审？"],
  journals: ["Which journal suits this manuscript?", "这篇稿件适合投哪本期刊？"],
  stars: ["Who are the rising stars?", "谁是学术新星？"],
  labs: ["Which lab can meet this demand?", "哪个实验室能满足这项需求？"],
};

export const NODE_TYPES: Terms = {
  Author: ["Person", "学者"],
  Paper: ["Paper", "论文"],
  Venue: ["Venue", "期刊或会议"],
  Institution: ["Institution", "机构"],
  Lab: ["Lab", "实验室"],
  Output: ["Output", "成果"],
};

export const OUTPUT_KINDS: Terms = {
  paper: ["Paper", "论文"],
  patent: ["Patent", "专利"],
  project: ["Project", "项目"],
  achievement: ["Achievement", "成果"],
  monograph: ["Monograph", "专著"],
  software: ["Software", "软件"],
  instrument: ["Instrument", "仪器"],
  description: ["Description", "简介"],
};

export const VENUE_TYPES: Terms = { journal: ["Journal", "期刊"], conference: ["Conference", "会议"] };

export const YES_NO: Terms = { yes: ["Yes", "是"], no: ["No", "否"] };

export const ENCODINGS: Terms = {
  "utf-8-sig": ["UTF-8, the usual", "UTF-8（常用）"],
  gb18030: ["Chinese (GB18030)", "简体中文（GB18030）"],
  big5: ["Chinese (Big5)", "繁体中文（Big5）"],
  cp1252: ["Western (Windows-1252)", "西欧（Windows-1252）"],
  "utf-16": ["UTF-16", "UTF-16"],
};
