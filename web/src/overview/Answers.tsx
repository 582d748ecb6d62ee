import { Link } from "react-router";
import { QualityDocument, type QualityQuery } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { percent } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Message } from "../language/Message";
import { QUESTIONS } from "../language/terms";
import { useViewer } from "../shell/viewer";
import { Await } from "../ui/Await";
import { Badge, Card, Facts, Meter, type Tone } from "../ui/parts";

type Verdict = QualityQuery["quality"]["answers"][number];

const SUPPORT: Terms = {
  supported: ["Enough data", "数据充足"],
  limited: ["Limited data", "数据有限"],
  "not supported": ["Needs data", "缺少数据"],
};
const TONES: Record<string, Tone> = { supported: "good", limited: "warn" };

const FIELDS: Terms = {
  abstracts: ["Abstract", "摘要"],
  references: ["References", "参考文献"],
  affiliations: ["Affiliations", "作者单位"],
  DOIs: ["DOI", "DOI"],
  years: ["Year", "年份"],
  venues: ["Venue", "发表出处"],
  authors: ["Authors", "作者"],
  "yearly citations": ["Yearly citations", "逐年被引数"],
  ORCIDs: ["ORCID, of people", "ORCID（按学者计）"],
};

/** The four questions. The verdicts count confidential records, so only an administrator has them. */
export function Answers({ built }: { built: string[] }) {
  const [t, viewer] = [useT(), useViewer()];
  const quality = useApi(QualityDocument, viewer.is() ? {} : null);
  const verdicts = quality.data?.data.quality.answers;
  const questions = t.options(QUESTIONS).filter(([view]) => view !== "reviewers" || viewer.is("chair"));
  return (
    <>
      <div className="grid narrow">
        {questions.map(([view, question]) => (
          <section key={view} className="card stack" aria-label={question}>
            <h2>
              <Link to={`/${view}`}>{question}</Link>
            </h2>
            <Support
              isBuilt={built.includes(view)}
              verdict={verdicts?.find((each) => each.answer === view)}
            />
          </section>
        ))}
      </div>
      {viewer.is() && (
        <Await answer={quality}>
          {({ quality: { shares } }) =>
            shares.some(({ share }) => share) && (
              <Card title={t("How complete the papers are", "论文信息的完整度")}>
                <div className="shares">
                  <Facts
                    facts={shares.map(({ field, share }) => [
                      t.term(FIELDS, field),
                      <Meter key={field} share={share}>
                        {percent(share)}
                      </Meter>,
                    ])}
                  />
                </div>
              </Card>
            )
          }
        </Await>
      )}
    </>
  );
}

function Support({ isBuilt, verdict }: { isBuilt: boolean; verdict?: Verdict }) {
  const t = useT();
  const built = (
    <Badge tone={isBuilt ? "good" : "plain"}>
      {isBuilt ? t("Ready", "已就绪") : t("Not prepared", "尚未生成")}
    </Badge>
  );
  if (!verdict) return <p>{built}</p>;
  return (
    <>
      <p className="chips">
        {built}
        <Badge tone={TONES[verdict.support]}>{t.term(SUPPORT, verdict.support)}</Badge>
      </p>
      <p className="muted">
        <Message text={verdict.basis} />
      </p>
      {verdict.improvements.length > 0 && (
        <details>
          <summary>{t("What would help", "如何改进")}</summary>
          <ul className="works">
            {verdict.improvements.map((text) => (
              <li key={text}>
                <Message text={text} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
