import { Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { BacktestDocument, type BacktestQuery } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { number, percent } from "../language/format";
import { useT } from "../language/language";
import { Await } from "../ui/Await";
import { Chart, Grid, series, still, tooltip, xAxis, yAxis } from "../ui/chart";
import { Card, Meter } from "../ui/parts";

type Backtest = BacktestQuery["starBacktest"];

export function TrackRecord() {
  const t = useT();
  return (
    <Card title={t("How well it did on past cohorts", "在往届上的表现")}>
      <Await quiet answer={useApi(BacktestDocument, {})}>
        {({ starBacktest }) => <Results {...starBacktest} />}
      </Await>
    </Card>
  );
}

function Results({ cohorts, people, stars, methods }: Backtest) {
  const t = useT();
  const [own, rival] = ["auto", "citations"].map((name) => methods.find(({ method }) => method === name));
  if (!own || !rival) return null;
  const verdict =
    own.lead.low > 0
      ? t(
          "Over the whole ranking, the forecast did better than citation counts.",
          "就整个排序而言，预测优于单看被引次数。",
        )
      : own.lead.high < 0
        ? t(
            "Over the whole ranking, the forecast did worse than citation counts.",
            "就整个排序而言，预测不如单看被引次数。",
          )
        : t(
            "Over the whole ranking, the forecast cannot be told from citation counts.",
            "就整个排序而言，预测与单看被引次数没有显著差别。",
          );
  const rows = [
    [t("By this forecast", "按本预测"), own.precision],
    [t("By citation counts", "按被引次数"), rival.precision],
    [t("By lot", "随机抽取"), { value: stars / people }],
  ] as const;
  return (
    <div className="grid">
      <div className="stack">
        <p className="muted">
          {t(
            `The cohorts of ${t.list(cohorts)}, with ${number(people)} people, were forecast as of their fifth year and compared with what followed.`,
            `对 ${t.list(cohorts)} 届共 ${number(people)} 人，只用其前五年的数据作预测，再与后来的实际情况对比。`,
          )}
        </p>
        <h3>
          {t("Of the tenth that was picked, how many became stars", "被选中的十分之一中，有多少成了新星")}
        </h3>
        {rows.map(([name, share]) => (
          <div key={name} className="ranked">
            <p>
              {name}{" "}
              {"low" in share && (
                <small>
                  {t(
                    `likely ${percent(share.low)} to ${percent(share.high)}`,
                    `区间 ${percent(share.low)} 至 ${percent(share.high)}`,
                  )}
                </small>
              )}
            </p>
            <Meter share={share.value}>{percent(share.value)}</Meter>
          </div>
        ))}
        <p>{verdict}</p>
      </div>
      {own.reliability && <Reliability bins={own.reliability} />}
    </div>
  );
}

function Reliability({ bins }: { bins: NonNullable<Backtest["methods"][number]["reliability"]> }) {
  const t = useT();
  const [given, came] = [t("Chance given", "预测概率"), t("Became stars", "实际比例")];
  const share = { type: "number" as const, domain: [0, 1], tickFormatter: percent };
  return (
    <Chart
      label={t("Chances against outcomes", "预测概率与实际结果")}
      height={240}
      legend={[
        [t("People with about the same chance", "预测概率相近的人群"), series(0)],
        [t("If every chance were right", "理想情况"), series(7)],
      ]}
    >
      <LineChart data={bins} margin={{ top: 10, right: 18 }}>
        <Grid />
        <XAxis dataKey="forecast" {...share} {...xAxis(given)} />
        <YAxis {...share} {...yAxis(came)} />
        <ReferenceLine
          segment={[
            { x: 0, y: 0 },
            { x: 1, y: 1 },
          ]}
          stroke={series(7)}
          strokeDasharray="5 3"
        />
        <Tooltip
          {...tooltip}
          formatter={(value) => percent(Number(value))}
          labelFormatter={(value) => `${given} ${percent(Number(value))}`}
        />
        <Line
          dataKey="observed"
          name={came}
          stroke={series(0)}
          strokeWidth={2}
          dot={{ fill: series(0) }}
          {...still}
        />
      </LineChart>
    </Chart>
  );
}
