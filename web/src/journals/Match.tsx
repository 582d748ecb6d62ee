import type { JournalMatchFragment } from "../api/generated/graphql";
import { line, percent } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Message } from "../language/Message";
import { YES_NO } from "../language/terms";
import { NodeLink, Papers } from "../ui/links";
import { Badge, Chips, Facts, Meter, Notice } from "../ui/parts";
import { useFigures } from "./figures";
import { RUNGS } from "./Ladder";

const AT_A_GLANCE = ["impact_factor", "quartile", "ccf_rank", "core_rank", "open_access", "apc"];

const WORDS: Terms = {
  ...YES_NO,
  "your graph": ["your graph", "本图谱"],
  "your table": ["your table", "自有表格"],
};
// The graph gives this figure, and no source does.
const CITATION_RATE: Terms = {
  citation_rate: ["Citations in the graph, where 1 is usual", "图谱内相对被引率（1 为平均）"],
};

export function Match({ match }: { match: JournalMatchFragment }) {
  const [t, { labels }] = [useT(), useFigures()];
  const figures = (some: JournalMatchFragment["figures"]) =>
    some.map(({ name, value, source, year }) => {
      const shown = (
        <>
          {t.term(WORDS, value)} <small>{line(t.term(WORDS, source), year)}</small>
        </>
      );
      return [t.term({ ...labels, ...CITATION_RATE }, name), shown] as const;
    });
  // A quartile that is a grade on a list shows as that.
  const unlisted = match.figures.filter(
    ({ source, year, value }) =>
      !match.lists.some((entry) => entry.name === source && entry.year === year && entry.grade === value),
  );
  return (
    <li className="stack tight">
      <div className="ranked">
        <h3>
          <span className="rank">{match.rank}</span>{" "}
          <NodeLink label="Venue" id={match.id} name={match.name} />{" "}
          {match.rung && <Badge tone="good">{t.term(RUNGS, match.rung)}</Badge>}{" "}
          {!match.calibrated && (
            <Badge>
              {match.catalogueOnly
                ? t("Judged by its scope alone", "仅依据征稿范围")
                : t("Rough fit", "粗略估计")}
            </Badge>
          )}
        </h3>
        <Meter share={match.score}>{percent(match.score)}</Meter>
      </div>
      {match.warnings.map(({ kind, text, source, year }) => (
        <Notice key={`${source} ${year} ${text}`} tone="warn">
          {kind === "listed" && <b>{t("On a warning list: ", "已列入预警名单：")}</b>}
          {kind === "listed" ? text : <Message text={text} />} <small>{line(source, year)}</small>
        </Notice>
      ))}
      {match.lists.length > 0 && (
        <p className="chips">
          {match.lists.map(({ name, label, year, grade }) => (
            <Badge key={name}>
              {t(label.en, label.zh)} {grade && <b>{grade}</b>} {year && <small>{year}</small>}
            </Badge>
          ))}
        </p>
      )}
      <Facts facts={figures(unlisted.filter(({ name }) => AT_A_GLANCE.includes(name)))} />
      <Chips label={t("Shared phrases", "共同词语")} items={match.terms} />
      <details>
        <summary>{t("Evidence", "依据")}</summary>
        <div className="stack">
          <Papers label={t("Its closest recent papers", "该刊最相近的近期论文")} papers={match.evidence} />
          <Papers
            label={t("Your references that appeared there", "您引用过的该刊论文")}
            papers={match.cited}
          />
          {match.scope && <p>{match.scope}</p>}
          <Facts
            facts={[
              ...figures(match.figures.filter(({ name }) => !AT_A_GLANCE.includes(name))),
              [t("Other references there", "该刊的其他被引文献"), t.list(match.citedDois)],
              [t("Your papers there", "您在该刊的论文"), match.authorsPapers || null],
              [t("Your co-authors' papers there", "合作者在该刊的论文"), match.coauthorsPapers || null],
            ]}
          />
        </div>
      </details>
    </li>
  );
}
