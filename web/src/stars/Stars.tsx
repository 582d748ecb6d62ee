import { useId } from "react";
import { Link } from "react-router";
import { useAddress } from "../address";
import {
  CohortsDocument,
  type CohortsQuery,
  InstitutionNamesDocument,
  type StarFragment,
  StarsDocument,
} from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count, number, percent } from "../language/format";
import { useT } from "../language/language";
import { QUESTIONS } from "../language/terms";
import { Await } from "../ui/Await";
import { LiveCheck, LiveInput, LiveSelect, Select } from "../ui/fields";
import { Badge, Card, Empty, Meter, Page, Warnings } from "../ui/parts";
import { Table } from "../ui/Table";
import { Person } from "./Person";
import { TrackRecord } from "./TrackRecord";
import { CountingNote, Sparkline } from "./Trajectory";
import { FLAGS, THEMES } from "./terms";

const USUAL_TOP = 25;
const FULL_YEARS = 5;

export default function Stars() {
  const [t, cohorts] = [useT(), useApi(CohortsDocument, {})];
  return (
    <Page
      title={t.term(QUESTIONS, "stars")}
      lead={t(
        "A cohort is everyone whose first paper came in one year. A star is in its most cited tenth in career years 6 to 10. Take this as a list of people to read.",
        "同一年发表首篇论文的人为同一届。“新星”指从业第 6 至 10 年被引次数位居本届前十分之一的人。请把这份名单当作阅读线索，而非定论。",
      )}
    >
      <Await quiet answer={cohorts}>
        {({ cohortSummaries }) => (
          <>
            <Forecasts cohorts={cohortSummaries} />
            <CountingNote />
            <TrackRecord />
          </>
        )}
      </Await>
    </Page>
  );
}

function Forecasts({ cohorts }: { cohorts: CohortsQuery["cohortSummaries"] }) {
  const [t, address] = [useT(), useAddress()];
  const newestFirst = cohorts.toSorted((one, other) => other.year - one.year);
  const usual = newestFirst.find(({ careerYears }) => careerYears === FULL_YEARS)?.year;
  const cohort =
    address.text("cohort") === "early" ? "early" : `${address.number("cohort") ?? usual ?? "early"}`;
  const answer = useApi(
    StarsDocument,
    {
      cohort: +cohort || null,
      earlyCareer: cohort === "early",
      topic: address.list("topic"),
      institution: address.list("institution"),
      country: address.list("country"),
      withinField: !!address.text("withinField"),
      top: address.number("top") ?? USUAL_TOP,
    },
    { keep: true },
  );
  const years = newestFirst.map(
    ({ year, people }) =>
      [
        `${year}`,
        t(`${year} (${count(people, "person", "people")})`, `${year} 届（${number(people)} 人）`),
      ] as const,
  );
  return (
    <Card
      title={t("Forecast", "预测")}
      actions={
        <LiveCheck name="withinField" label={t("Rank each within their own field", "在各自领域内排名")} />
      }
    >
      <div className="grid fields">
        <Select
          label={t("Cohort", "届别")}
          options={[["early", t("The last five together", "最近五届")], ...years]}
          value={cohort}
          onChange={(cohort) => address.replace({ cohort })}
        />
        <LiveInput name="topic" label={t("Topic", "主题")} />
        <Institution />
        <LiveInput name="country" label={t("Country", "国家或地区")} />
        <LiveSelect
          name="top"
          label={t("How many", "显示人数")}
          options={[
            ["", `${USUAL_TOP}`],
            ["100", "100"],
            ["500", "500"],
          ]}
        />
      </div>
      <Await answer={answer}>{({ stars }) => <Ranking stars={stars} />}</Await>
    </Card>
  );
}

/** The filter takes a whole name, so names are offered while one is typed. */
function Institution() {
  const [t, text, list] = [useT(), useAddress().text("institution").trim(), useId()];
  const found = useApi(InstitutionNamesDocument, text ? { text } : null, { keep: true }).data?.data.search;
  return (
    <>
      <LiveInput name="institution" list={list} label={t("Institution", "机构")} />
      <datalist id={list}>
        {found?.map(({ nodeId, caption }) => (
          <option key={nodeId} value={caption} />
        ))}
      </datalist>
    </>
  );
}

function Ranking({ stars }: { stars: StarFragment[] }) {
  const [t, address] = [useT(), useAddress()];
  if (!stars.length) {
    return (
      <Empty title={t("Nobody meets these filters", "没有符合条件的学者")}>
        {t("Try another cohort, or fewer words.", "请换一届，或减少筛选条件。")}
      </Empty>
    );
  }
  const open = stars.find(({ id }) => id === address.text("person"));
  const hasChances = stars.every((star) => star.probability != null);
  const share = (star: StarFragment) => (hasChances ? (star.probability ?? 0) : star.percentile / 100);
  return (
    <>
      <Warnings texts={stars.flatMap((star) => star.warnings)} />
      <Table
        label={t("Rising stars", "学术新星")}
        rows={stars}
        columns={[
          { title: "#", width: 3.4, value: (star) => star.rank },
          {
            title: t("Person", "学者"),
            value: (star) => `${star.name} ${star.institutions[0] ?? ""}`,
            cell: (star) => (
              <>
                <Link to={address.link({ person: star.id })}>{star.name}</Link>
                <small>{star.institutions[0]}</small>
              </>
            ),
          },
          {
            title: hasChances ? t("Chance", "成为新星的概率") : t("Ahead of", "领先本届比例"),
            width: 9.5,
            value: share,
            cell: (star) => <Meter share={share(star)}>{percent(share(star))}</Meter>,
          },
          {
            title: t("Against the top tenth", "对比本届前十分之一"),
            width: 10.5,
            cell: (star) => <Sparkline years={star.trajectory} />,
          },
          { title: t("Papers", "论文"), width: 5.4, value: (star) => star.papers },
          { title: t("Citations", "被引"), width: 6.4, value: (star) => star.citations },
          {
            title: t("Driven by", "主要因素"),
            cell: ({ drivers, flags }) => (
              <>
                {t.list(
                  drivers
                    .filter(({ effect }) => effect > 0)
                    .slice(0, 2)
                    .map(({ theme }) => t.term(THEMES, theme)),
                )}
                <p className="chips">
                  {flags.map(({ kind }) => (
                    <Badge key={kind} tone="warn">
                      {t.term(FLAGS, kind)}
                    </Badge>
                  ))}
                </p>
              </>
            ),
          },
        ]}
      />
      {open && <Person star={open} onClose={() => address.go({ person: null })} />}
    </>
  );
}
