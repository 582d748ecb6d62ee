import { useAddress } from "../address";
import { OneStarDocument, type StarFragment } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count, line, number, percent } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Await } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { NodeLink, Papers } from "../ui/links";
import { Card, Facts, Meter, Notice } from "../ui/parts";
import { CareerStart } from "./CareerStart";
import { CountingNote, Trajectory } from "./Trajectory";
import { FLAGS, MEASURES, THEMES } from "./terms";

/** The person whom the address names, whether or not the list holds them. */
export function Person() {
  const [t, address] = [useT(), useAddress()];
  const answer = useApi(OneStarDocument, {
    author: address.text("person"),
    topic: address.list("topic"),
    includeEstablished: !!address.text("who"),
  });
  const star = answer.data?.data.star;
  const lead =
    star &&
    line(
      star.institutions[0],
      t(`Cohort of ${star.cohort}, as of ${star.asOf}`, `${star.cohort} 届，数据截至 ${star.asOf} 年`),
    );
  return (
    <Drawer
      title={star?.name ?? t("Forecast", "预测")}
      lead={lead}
      onClose={() => address.go({ person: null })}
    >
      <Await quiet answer={answer}>
        {({ star }) => <Details star={star} />}
      </Await>
    </Drawer>
  );
}

function Details({ star }: { star: StarFragment }) {
  const t = useT();
  const startInDoubt = star.earlierWorks.length > 0;
  return (
    <div className="stack wide">
      <Facts
        tiles
        facts={[
          [
            t("Chance of becoming a star", "成为新星的概率"),
            star.probability != null && percent(star.probability),
          ],
          [
            t("Likely percentile in the end", "最终可能的百分位"),
            star.likelyLow != null && `${star.likelyLow}–${star.likelyHigh}`,
          ],
          [t("Papers", "论文"), star.papers],
          [t("Citations", "被引"), star.citations],
        ]}
      />
      {star.flags.map(({ kind, detail }) => (
        <Notice key={kind} tone="warn">
          <b>{t.term(FLAGS, kind)}</b> · <Message text={detail} />
        </Notice>
      ))}
      {startInDoubt && <CareerStart star={star} />}
      <Card title={t("Against the cohort", "与本届对比")}>
        <Trajectory years={star.trajectory} />
        <CountingNote />
        <Facts
          facts={[
            [t("Field", "领域"), star.field],
            [
              t("Place in that field", "领域内排名"),
              star.fieldRank && `${star.fieldRank} / ${star.fieldSize}`,
            ],
            [t("Self-citations, which no forecast counts", "自引次数（不计入预测）"), star.selfCitations],
            [t("Career breaks", "职业中断"), t.list(star.careerBreaks)],
          ]}
        />
      </Card>
      {star.drivers.length > 0 && <Drivers drivers={star.drivers} />}
      <Card
        title={t("Evidence", "依据")}
        actions={<NodeLink label="Author" id={star.id} name={t("Open their page", "打开个人页面")} />}
      >
        <Papers
          label={t("Most cited papers", "被引最多的论文")}
          papers={star.evidence}
          note={({ score }) => t(count(score, "citation"), `被引 ${score} 次`)}
        />
        {star.collaborators.length > 0 && (
          <div>
            <p className="muted">{t("Closest co-authors", "主要合作者")}</p>
            <ul className="works">
              {star.collaborators.map(({ id, name, papers, senior }) => (
                <li key={id}>
                  <NodeLink label="Author" id={id} name={name} />{" "}
                  <small>
                    {line(
                      t(count(papers, "joint paper"), `合著 ${papers} 篇`),
                      senior && t("senior", "资深"),
                    )}
                  </small>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Card>
      {!startInDoubt && <CareerStart star={star} />}
    </div>
  );
}

function Drivers({ drivers }: Pick<StarFragment, "drivers">) {
  const t = useT();
  const largest = Math.max(...drivers.map(({ effect }) => effect), 0.01);
  return (
    <Card
      title={t("What drives the forecast", "影响预测的因素")}
      lead={t(
        "The points of chance that each adds, against a typical member of the cohort. They describe the model, and are not causes.",
        "与本届的典型成员相比，各因素使概率增加的百分点。它们解释的是模型，不代表因果。",
      )}
    >
      {drivers.map(({ theme, effect, value, cohortMedian }) => (
        <div key={theme} className="ranked">
          <p>
            <b>{t.term(THEMES, theme)}</b>{" "}
            <small>
              {t.term(MEASURES, theme)}
              {t(
                `: ${number(value)}, against ${number(cohortMedian)}`,
                `：${number(value)}，本届中位数 ${number(cohortMedian)}`,
              )}
            </small>
          </p>
          <Meter share={effect / largest}>
            {(100 * effect).toLocaleString("en", { maximumFractionDigits: 0, signDisplay: "exceptZero" })}
          </Meter>
        </div>
      ))}
    </Card>
  );
}
