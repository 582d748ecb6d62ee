import { useAddress } from "../address";
import type { JournalAdviceQuery, JournalFilters } from "../api/generated/graphql";
import { number } from "../language/format";
import { type Terms, useT } from "../language/language";
import { FIGURES, VENUE_TYPES } from "../language/terms";
import { LiveCheck, LiveInput, LiveSelect, type Options } from "../ui/fields";
import { Card, Notice } from "../ui/parts";

const FILTERS: Terms = {
  impact: ["Impact", "影响因子"],
  quartile: ["Quartile", "分区"],
  rank: ["Rank", "等级"],
  "open access": ["Open access", "开放获取"],
  fee: ["Fee", "版面费"],
  "review time": ["Time in review", "审稿周期"],
  language: ["Language", "语言"],
  type: ["Type", "类型"],
};
const LANGUAGES: Terms = { en: ["English", "英文"], zh: ["Chinese", "中文"] };
const CURRENCIES = ["EUR", "GBP", "CNY"];

export function useFilters(): JournalFilters {
  const address = useAddress();
  const each = <Value,>(names: string[], read: (name: string) => Value) =>
    Object.fromEntries(names.filter(address.text).map((name) => [name, read(name)]));
  return {
    ...each(["quartile", "ccf", "core", "currency", "language", "type"], address.text),
    ...each(["minImpact", "maxFee", "maxReviewWeeks"], address.number),
    ...each(["openAccess", "keepUnknown"], () => true),
  };
}

export function Filters() {
  const t = useT();
  const any = ["", t("Any", "不限")] as const;
  const atLeast = (best: string, ...rest: string[]): Options => [
    any,
    [best, best],
    ...rest.map((rank) => [rank, t(`${rank} or better`, `${rank} 及以上`)] as const),
  ];
  const amount = { type: "number", min: 0, step: "any" };
  return (
    <Card title={t("Filters", "筛选")}>
      <div className="grid fields">
        <LiveSelect name="quartile" label={t.term(FIGURES, "quartile")} options={atLeast("Q1", "Q2", "Q3")} />
        <LiveInput name="minImpact" label={t("Lowest impact", "最低影响因子")} {...amount} />
        <LiveSelect name="ccf" label={t.term(FIGURES, "ccf_rank")} options={atLeast("A", "B", "C")} />
        <LiveSelect name="core" label={t.term(FIGURES, "core_rank")} options={atLeast("A*", "A", "B", "C")} />
        <LiveInput name="maxFee" label={t("Highest fee", "最高版面费")} {...amount} />
        <LiveSelect
          name="currency"
          label={t("Currency", "币种")}
          options={[["", "USD"], ...CURRENCIES.map((each) => [each, each] as const)]}
        />
        <LiveInput name="maxReviewWeeks" label={t("Most weeks in review", "最长审稿周数")} {...amount} />
        <LiveSelect name="type" label={t.term(FILTERS, "type")} options={[any, ...t.options(VENUE_TYPES)]} />
        <LiveSelect
          name="language"
          label={t.term(FILTERS, "language")}
          options={[any, ...t.options(LANGUAGES)]}
        />
      </div>
      <div>
        <LiveCheck name="openAccess" label={t("Open access only", "仅开放获取")} />
        <LiveCheck name="keepUnknown" label={t("Keep those whose figure is unknown", "保留数据不详的期刊")} />
      </div>
    </Card>
  );
}

export function Dropped({ dropped }: Pick<JournalAdviceQuery["journalAdvice"], "dropped">) {
  const t = useT();
  if (!dropped.length) return null;
  return (
    <Notice>
      {dropped.map(({ filter, failed, unknown, unknownButFitting: fitting }) => (
        <p key={filter}>
          <b>{t.term(FILTERS, filter)}</b>
          {t(`: ${number(failed)} ruled out`, `：排除 ${number(failed)} 种`)}
          {unknown > 0 &&
            t(`, and ${number(unknown)} with no figure`, `，另有 ${number(unknown)} 种数据不详`)}
          {fitting.length > 0 &&
            t(`, of which these fit: ${t.list(fitting)}`, `，其中契合的有：${t.list(fitting)}`)}
        </p>
      ))}
    </Notice>
  );
}
