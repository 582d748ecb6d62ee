import type { Terms } from "./language";

// The server's usual sentences in Chinese. One that is not here is shown as it came.
// In a key, {} stands for any text, {#} for a number, and {~} for a text that is itself in this book.
// In a value, {0} is the first of those. The first key that fits wins.

const JOBS = {
  "it is empty": "文件是空的",
  "{} is missing": "缺少 {0}",
  "{} is not a year of four digits.": "{0} 不是四位数的年份。",
  "line {#} already gives {}, with other values": "第 {0} 行已有 {1}，但内容不同",
  "{}, line {#} already gives {}, with other values": "{0} 第 {1} 行已有 {2}，但内容不同",
  "{} is another record's id; change it, or delete {} to replace that record":
    "{0} 是另一条记录的编号。请更改编号；如要替换那条记录，请删除 {1} 列的内容",
  "{} is neither a list of names nor valid JSON": "{0} 既不是姓名列表，也不是有效的 JSON",
  "expected a name, or an object that has one": "应为姓名，或含姓名的对象",
  "{} cannot be {~}, and is read as {~}": "{0} 不可能是{1}，已按{2}读取",
  "{} is the conference of {#}, so nothing was loaded. Give that of {#} another name. {}":
    "{0} 是 {1} 年的会议，因此未导入任何内容。请为 {2} 年的会议另取名称；如果 {1} 年有误，请先撤销该会议的导入。",
  "The conflicts at {} must be found again. {}": "需要重新查找 {0} 的利益冲突。{1}",
  submissions: "投稿",
  reviewers: "审稿人",
  bids: "审稿意向",
  institutions: "机构",
  patents: "专利",
  demands: "企业需求",
  outcomes: "对接结果",
  Parts: "正在分批处理论文",
  "Ranking venues": "正在为投稿匹配期刊",
  "Citation counts": "正在统计被引次数",
  "Co-authors": "正在整理合作关系",
  "Authors' records": "正在整理学者档案",
  Affiliations: "正在整理任职机构",
  Neighbours: "正在统计合作者指标",
  Authors: "正在写入学者",
  Citations: "正在连接引用",
  Institutions: "正在写入机构",
  Inventors: "正在匹配发明人",
  Listings: "正在写入期刊目录",
  Outputs: "正在写入成果",
  Patents: "正在写入专利",
  Venues: "正在写入刊物",
  "Building {~}": "正在生成：{0}",
  "Encoding {#} texts with {}": "正在分析 {0} 段文本",
  "Preparing {}. This is done once": "正在准备语言模型（仅需一次）",
  "Waiting for another command that is {}": "正在等待另一项任务结束",
  Reading: "正在读取",
  "Reading papers": "正在读取论文",
  Papers: "正在写入论文",
  Encoding: "正在分析文本",
  "Encoding, about {} left": "正在分析文本，约剩 {0}",
  Namesakes: "正在区分同名作者",
  Bylines: "正在写入署名",
  "Importing the papers": "正在导入论文",
  "Indexing the papers": "正在为论文建立索引",
  Explaining: "正在整理依据",
  Cohorts: "正在统计各届数据",
  Forecasts: "正在预测",
  Demands: "正在匹配需求",
  "Learning venues": "正在学习各刊特点",
  "Learning to rank": "正在学习排序",
  citations: "引用统计",
  conflicts: "利益冲突",
  experts: "专长索引",
  journals: "期刊",
  stars: "学术新星",
  labs: "实验室",
  "the graph has no conference": "图谱中没有会议",
  "it needs papers with authors": "需要带有作者的论文",
  "it needs papers from at least two venues, or a catalogue with their scopes":
    "需要至少两种刊物的论文，或含征稿范围的期刊目录",
  "no lab has outputs or a description": "没有实验室带有成果或简介",
  "a forecast is not possible: {~}": "无法预测：{0}",
  "A forecast is not possible: {~}. Load ten years of {}":
    "无法预测：{0}。请导入十年的论文，并带上作者和参考文献。",
  "the graph has no papers with both a year and authors": "图谱中没有同时带年份和作者的论文",
  "nothing says when papers were cited. {}": "没有参考文献或逐年被引数，无法得知论文何时被引",
};

const QUALITY = {
  "{#} authors have {#} papers that show their expertise.": "{0} 位学者共有 {1} 篇论文可体现其专长。",
  "No paper has authors.": "没有论文带有作者。",
  "No paper has authors, so {}": "没有论文带有作者，只能依据研究方向和审稿意向打分。",
  "{#} venues are on offer, with {#} papers. {~}": "可推荐 {0} 种刊物，共有 {1} 篇论文。{2}",
  "Scores are probabilities.": "得分即概率。",
  "Scores are not calibrated.": "得分未经校准。",
  "It needs {#} venues with papers or a scope, and has {#}.":
    "需要 {0} 种带论文或征稿范围的刊物，现有 {1} 种。",
  "{#} careers began from {#} to {#}. {~}": "{0} 位学者在 {1} 至 {2} 年间开始发表。{3}",
  "The latest forecasts learn from {#} whose tenth year has ended.":
    "最新的预测以其中已满十年的 {0} 人为依据。",
  "They get a plain score.": "目前只能给出简单得分。",
  "The graph has no papers with both a year and authors.": "图谱中没有同时带年份和作者的论文。",
  "Nothing says when papers were cited. {}": "没有参考文献或逐年被引数，无法得知论文何时被引。",
  "{#} labs have {#} outputs.": "{0} 个实验室共有 {1} 项成果。",
  "No lab is loaded, so {#} groups of {}": "尚未导入实验室，暂以 {0} 个合作团队代替，仅按用词匹配。",
  "No lab is loaded, and {}": "尚未导入实验室，也无法从合作关系推断出团队。",
  "No lab has outputs or a description.": "没有实验室带有成果或简介。",
  "Add {~}: {#} of {#} {~} lack them, so {}": "补充{0}：{3}共 {2} 条，其中 {1} 条缺少。",
  abstracts: "摘要",
  affiliations: "作者单位",
  authors: "作者",
  descriptions: "简介",
  members: "成员",
  outputs: "成果",
  papers: "论文",
  references: "参考文献",
  regions: "地区",
  venues: "发表出处",
  years: "年份",
  "Load the reviewers' papers, {}": "导入审稿人的论文，并带上作者、摘要和单位。",
  "{#} of authors have an ORCID. {}":
    "{0} 的学者有 ORCID，其余同名者靠推断区分。建议导入含 ORCID 的数据，如 OpenAlex。",
  "Load papers with their `venue`, {}": "导入带发表出处的论文，或含征稿范围的期刊目录，如 DOAJ。",
  "{#} of {#} venues have under {#} papers. {}":
    "{1} 种刊物中有 {0} 种不足 {2} 篇论文。请为您关心的刊物补充论文。",
  "{#} of {#} venues are in no catalogue. {}":
    "{1} 种刊物中有 {0} 种不在任何目录中。导入 SCImago 或 DOAJ 的列表后，可按分区、影响因子、费用和开放获取筛选。",
  "Load more papers: {} must hold {#}.": "导入更多论文：排序依据最新的十分之一学习，至少需要 {1} 篇。",
  "Load ten years or more of {}": "导入某领域十年以上的论文，带上作者、年份，以及参考文献或逐年被引数。",
  "Add yearly citations, {} only {#} of {#} papers {}":
    "补充逐年被引数（OpenAlex 可提供）：{2} 篇论文中只有 {1} 篇在图谱内被引用。",
  "Load earlier years: a probability needs {#} careers that began from {#} to {#}, and there are {#}.":
    "导入更早的年份：给出概率需要 {0} 位在 {1} 至 {2} 年间起步的学者，现有 {3} 位。",
  "Load a `labs` table {}": "导入含简介和成员的实验室表，以及它们的成果或专利。",
  "Or run `collegium groups`, {}": "或运行 `collegium groups`，使这些团队也能按语义匹配。",
  "Labs that are never offered: {#}. {}": "有 {0} 个实验室不会被推荐。请导入其成果或简介。",
  "Record outcomes for {#} demands, {}": "记录 {0} 项需求的对接结果，即可学到哪类成果更重要。",
};

const IDENTITY = {
  "the same DOI, but other titles": "DOI 相同，但标题不同",
  "the same title and authors, but {~}": "标题和作者相同，但{0}",
  "the same {}, but {~}": "{0} 相同，但{1}",
  "{~}; shared: {~}": "{0}；共同点：{1}",
  "too little evidence, or a rival namesake": "证据不足，或另有同名者",
  "two DOIs": "各有不同的 DOI",
  "two ids in your table": "在您的表格中各有编号",
  "two ids at {}": "在 {0} 各有编号",
  "in a journal and at a conference": "分别发表于期刊和会议",
  "other pages": "页码不同",
  "another year and venue": "年份和出处不同",
  "the name alone": "仅姓名",
  "self-citation {#}": "相互引用 {0}",
  "co-author {#}": "合作者 {0}",
  "common co-author {#}": "常见姓名的合作者 {0}",
  "initials {#}": "姓名缩写 {0}",
  "institution {#}": "机构 {0}",
  "venue {#}": "刊物 {0}",
  "reference {#}": "参考文献 {0}",
  "keyword {#}": "关键词 {0}",
};

const REVIEWERS = {
  "{~}, going by a name": "{0}（仅凭姓名判断）",
  declared: "已申报",
  "wrote this submission": "是本篇投稿的作者",
  "wrote this submission as {}": "以 {0} 的名义署名本篇投稿",
  "wrote with {}: {}": "与 {0} 合著：{1}",
  "shares the e-mail domain {} with {}": "与 {1} 的邮箱域名同为 {0}",
  "shares {} with {} (reviewer {~}, author {~})": "与 {1} 同属 {0}（审稿人：{2}，作者：{3}）",
  "at {} in {#}": "{1} 年在 {0}",
  "in {#}": "{0} 年",
  "in an unknown year": "年份不详",
  "is in {} with {}": "与 {1} 同在 {0}",
  "likely the advisor of {}: they share {#} of the student's first {#} papers, from {#}":
    "可能是 {0} 的导师：自 {3} 年起，学生最早的 {2} 篇论文中有 {1} 篇为合著",
  "likely the student of {}: they share {#} of the student's first {#} papers, from {#}":
    "可能是 {0} 的学生：自 {3} 年起，学生最早的 {2} 篇论文中有 {1} 篇为合著",
  "competes with it: submission {} is in the same areas": "其投稿 {0} 与本篇属于同一领域",
  "declared domain {}": "已申报域名 {0}",
  "the reviewer declared {}": "审稿人申报了 {0}",
  "the authors declared {}": "作者申报了 {0}",
  "bid: {}": "审稿意向：{0}",
  "Could be several authors, {} for them: {}": "以下审稿人可能对应多位学者，暂不计入论文：{1}",
  "Not found among the authors, {} be found: {}": "以下审稿人不在学者之中，无法从既往论文发现冲突：{1}",
  "Linked to an author by name alone: {}": "以下审稿人仅凭姓名对应到学者：{0}",
  "These reviewers have no papers, {} and bids: {}": "以下审稿人没有论文，仅依据研究方向和审稿意向打分：{1}",
  "Reciprocal bids: {#}. {}": "有 {0} 对审稿人互选了对方的投稿。",
  "Two-person review cycles: {#}. Reciprocal bids: {#}. {}":
    "有 {0} 对审稿人互审对方的投稿，{1} 对互选了对方的投稿。",
  "Seats left empty: {#}, on these papers: {}": "有 {0} 个空缺，涉及：{1}",
};

const ANSWERS = {
  "No good match: every venue {}": "没有合适的期刊：契合的期刊都被筛选条件排除了。",
  "No good match: nothing {}": "没有合适的期刊：图谱中没有与这篇稿件相近的内容。",
  "The papers are in another language, {}": "图谱中的论文使用另一种语言，因此仅按语义匹配，得分未经校准。",
  "Only part of the text could be compared.": "只有部分文本可供比较。",
  "A fake site poses as a journal of this name: {}. That is {}":
    "有假冒网站冒用此刊名：{0}。这与真正的期刊无关，投稿或付费前请核对网址。",
  "Venues are matched by words alone, {}": "语言模型不可用，期刊仅按用词匹配。",
  "Labs are matched by words alone: {}": "语言模型不可用，实验室仅按用词匹配。",
  "Matching by words alone, {}": "语言模型不可用，仅按用词匹配。",
  "No lab is in the {} '{}'. Labs are in: {}.": "没有位于“{1}”的实验室。现有：{2}。",
  "No lab is in the {} '{}'. No lab's {} is known.": "没有位于“{1}”的实验室：各实验室均未填写此项。",
  "No lab has work that passes these filters{}": "没有实验室的成果符合这些筛选条件。",
  "Nobody with a forecast has worked at '{}'. Did you mean: {}?":
    "没有任职于“{0}”的学者。您要找的是不是：{1}？",
  "Nobody with a forecast has worked {} '{}'{}": "没有任职于“{1}”的学者。",
  "The data holds little from before {#}, {}":
    "{0} 年以前的数据很少，该届中许多人可能只是看起来像新人。请导入更早的年份。",
  "{#} of the cohort of {#} first appear {}":
    "{1} 届中有 {0} 的人首次出现在当年才收录的刊物上，他们可能只是看起来像新人。",
  "No citation from before {#} is known, so the cohort of {#} {}":
    "没有 {0} 年以前的引用记录，{1} 届的被引次数可能不全。",
  "The year {#} looks incomplete: it has {#} papers, and the year before {#}.":
    "{0} 年的数据似乎不全：只有 {1} 篇论文，而上一年有 {2} 篇。",
  "The cohort of {#} is too small {}: {#} in all.": "{0} 届只有 {2} 人，前十分之一的意义有限。",
  "No cohort can be tested. {}": "没有可供检验的往届数据，这需要至少 15 年的论文。",
  "{#} of {#} citations come from the papers' own authors": "{1} 次被引中有 {0} 次来自论文作者自己",
  "one paper has {#} of {#} citations": "{1} 次被引中有 {0} 次来自同一篇论文",
  "{#} of {#} papers are with a senior, {}": "{1} 篇论文中有 {0} 篇与资深学者 {2} 合著",
  "{#} of {#} papers, with {#} of {#} citations, have more than {#} authors":
    "{1} 篇论文中有 {0} 篇作者超过 {4} 人，占 {3} 次被引中的 {2} 次",
  "may be several people of one name: unconnected work at {} and at {} in the same years":
    "同一时期在 {0} 和 {1} 有互不相关的工作",
  "may be several people of one name: {#} unconnected teams in {#}": "{1} 年参与了 {0} 个互不相关的团队",
  "may not be new: first appears {}": "首次出现的年份正是该刊开始被收录的年份",
  "may not be new: {} has papers from {#}": "{0} 自 {1} 年起已有论文",
  "a change of career breaks {}": "职业中断的改动将在下次生成结果时生效",
};

// These name a command or an option, which the console words otherwise in English too.
const REWORDED: Terms = {
  "it is not {} text; save it as UTF-8, {}": [
    "It is not {0} text. Choose its encoding under “If a file is misread”, or save it as UTF-8.",
    "文件不是 {0} 编码。请在“文件识别有误？”中选择编码，或另存为 UTF-8。",
  ],
  "it is in no known format; {}": ["It is in no format that Collegium reads.", "无法识别该文件的格式。"],
  "its columns ({}) {}; name the table with --kind": [
    "Its columns ({0}) {1}. Say what it holds under “If a file is misread”.",
    "无法从列名（{0}）判断表格的类型。请在“文件识别有误？”中指定文件内容。",
  ],
  "{} belong to a conference; add --conference {}": [
    "It belongs to a conference. Give the conference's name and year.",
    "该文件属于某个会议，请填写会议名称和年份。",
  ],
  "{}: it could hold {~} or {~}, which everyone can see. {}": [
    "{0} could hold {1} or {2}, which everyone can see, so nothing was loaded. For {1}, say so under “If a file is misread”. For {2}, load it by itself, without a conference.",
    "{0} 可能是{1}，也可能是所有人可见的{2}，因此未导入任何内容。如果是{1}，请在“文件识别有误？”中指定；如果是{2}，请不填会议，单独导入。",
  ],
  "{}: it could hold {~} or {~}. For {}": [
    "{0} could hold {1} or {2}, so nothing was loaded. Load it by itself, and say which under “If a file is misread”.",
    "{0} 可能是{1}，也可能是{2}，因此未导入任何内容。请单独导入，并在“文件识别有误？”中指定文件内容。",
  ],
  "{}: it is not a table of {~}, which --kind {}": [
    "{0} is not a table of {1}, so nothing was loaded. Load it by itself.",
    "{0} 不是{1}表，因此未导入任何内容。请单独导入该表。",
  ],
  "{}: a table of {~} needs the column {}, and it has: {}. Add or rename {}": [
    "{0}: a table of {1} needs the column {2}, and it has: {3}. Nothing was loaded. Add or rename a column, or load it by itself and say what it holds under “If a file is misread”.",
    "{0}：{1}表需要 {2} 列，而现有的列是：{3}。未导入任何内容。请添加或重命名列，或单独导入该表并在“文件识别有误？”中指定文件内容。",
  ],
  "{}: --kind {~} would show these {~} to everyone. {}": [
    "{0}: read as {1}, these {2} would be shown to everyone, so nothing was loaded. Load it by itself.",
    "{0}：如果按{1}导入，这些{2}将对所有人可见，因此未导入任何内容。请单独导入该表。",
  ],
  "{} is read as {~}, as --kind says, and not as {~}": [
    "{0} is read as {1}, as you chose, and not as {2}.",
    "{0} 已按您的选择作为{1}读取，而不是{2}。",
  ],
  "These files give {} no submissions, {} but only {~}, so nothing {} What could not be read: {}": [
    "These files give {0} only {2}, so nothing was loaded. What could not be read: {4}",
    "这些文件中只有{2}，没有属于 {0} 的数据，因此未导入任何内容。无法读取的内容：{4}",
  ],
  "These files give {} no submissions, {} but only {~}, so nothing {}": [
    "These files give {0} only {2}, so nothing was loaded. Say what they hold under “If a file is misread”, or load them without a conference.",
    "这些文件中只有{2}，没有属于 {0} 的数据，因此未导入任何内容。请在“文件识别有误？”中指定文件内容，或不填会议再导入。",
  ],
  "Undoing load {} would also delete assignments that were made since ({#}). {}": [
    "Undoing this load would also delete assignments that were made since ({1}). To go ahead, run `collegium undo {0} --force`.",
    "撤销这次导入会同时删除之后产生的 {1} 条审稿分配。如需继续，请运行 `collegium undo {0} --force`。",
  ],
  "--year is a conference's year. {}": [
    "Give the conference's name, or leave its year empty.",
    "请填写会议名称，或清空会议年份。",
  ],
  "{} is a new conference. Give its year {}": [
    "{0} is a new conference. Give its year.",
    "{0} 是新的会议，请填写年份。",
  ],
  "Settle who these reviewers are {}": [
    "Settle who these reviewers are under “Who is who”.",
    "请在“核对身份”中确认他们是谁。",
  ],
  "{#} of {#} reviewers have no papers. {}": [
    "{0} of {1} reviewers have no papers. Load theirs, or settle who they are under Reviewers.",
    "{1} 位审稿人中有 {0} 位没有论文。请导入其论文，或在审稿人页面核对身份。",
  ],
  "`experts` needs no more. {}": [
    "To assign reviewers, add a conference.",
    "如需分配审稿人，请导入会议数据。",
  ],
  "Load {} ({}) was cut short, {}": [
    "The load of {1} had been cut short, so this rests on only part of it.",
    "{1} 的导入当时未完成，因此这些结果只依据其中一部分数据。",
  ],
  "The forecasts must be made again. {}": [
    "An administrator must prepare the answers again.",
    "需要管理员重新生成结果。",
  ],
  "This needs the role {}, and without a token {}": [
    "Sign in with the link that the server printed when it started.",
    "请使用服务器启动时输出的链接登录。",
  ],
  "There is no model of {~} yet. Load {}, then run `collegium build`.": [
    "It needs {1}.",
    "“{0}”的结果尚未生成。",
  ],
};

export const ENGLISH = Object.fromEntries(
  Object.entries(REWORDED).map(([said, [english]]) => [said.replaceAll("{~}", "{}"), english]),
);

export const CHINESE: Record<string, string> = {
  ...Object.fromEntries(Object.entries(REWORDED).map(([said, [, chinese]]) => [said, chinese])),
  ...JOBS,
  ...QUALITY,
  ...IDENTITY,
  ...REVIEWERS,
  ...ANSWERS,
  "{~}, {~}": "{0}、{1}",
};
