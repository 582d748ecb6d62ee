import { Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import type { StarFragment } from "../api/generated/graphql";
import { number } from "../language/format";
import { useT } from "../language/language";
import { Chart, Grid, series, still, tooltip, xAxis, yAxis } from "../ui/chart";

type Props = { years: StarFragment["trajectory"] };

const [OWN, TOP_TENTH, FIELD, MEDIAN] = [series(0), series(1), series(2), series(7)];

export function Trajectory({ years }: Props) {
  const t = useT();
  const lines = [
    ["citations", t("This person", "本人"), OWN],
    ["cohortTopTenth", t("Where the cohort's top tenth begins", "本届前十分之一的门槛"), TOP_TENTH],
    ["fieldMedian", t("Their field's median", "同领域中位数"), FIELD],
    ["cohortMedian", t("The cohort's median", "本届中位数"), MEDIAN],
  ] as const;
  return (
    <Chart
      label={t("Citations by year", "逐年累计被引")}
      legend={lines.map(([, name, colour]) => [name, colour])}
    >
      <LineChart data={years} margin={{ top: 8, right: 18 }}>
        <Grid />
        <XAxis dataKey="year" {...xAxis()} />
        <YAxis allowDecimals={false} {...yAxis(t("Citations so far", "累计被引"))} />
        <Tooltip {...tooltip} formatter={(value) => number(Number(value))} />
        {lines.map(([key, name, colour]) => {
          const isOwn = key === "citations";
          return (
            <Line
              key={key}
              dataKey={key}
              name={name}
              stroke={colour}
              strokeWidth={isOwn ? 3 : 1.5}
              strokeDasharray={isOwn ? undefined : "5 3"}
              dot={years.length === 1}
              {...still}
            />
          );
        })}
      </LineChart>
    </Chart>
  );
}

/** Two bare lines, as a whole chart in each row would slow the table's scrolling. */
export function Sparkline({ years }: Props) {
  const [t, last] = [useT(), years.at(-1)];
  if (!last) return null;
  const highest = Math.max(last.citations, last.cohortTopTenth, 1);
  const points = (key: "citations" | "cohortTopTenth") =>
    `2,34 ${years.map((year, at) => `${2 + (120 * (at + 1)) / years.length},${34 - (32 * year[key]) / highest}`).join(" ")}`;
  const [own, bar] = [number(last.citations), number(last.cohortTopTenth)];
  return (
    <svg width={124} height={36} fill="none" display="block" role="img">
      <title>
        {t(
          `${own} citations, where the top tenth begins at ${bar}`,
          `被引 ${own} 次，前十分之一的门槛为 ${bar} 次`,
        )}
      </title>
      <polyline
        points={points("cohortTopTenth")}
        stroke={TOP_TENTH}
        strokeWidth={1.5}
        strokeDasharray="4 2"
      />
      <polyline points={points("citations")} stroke={OWN} strokeWidth={2} />
    </svg>
  );
}

export function CountingNote() {
  const t = useT();
  return (
    <p className="muted">
      {t(
        "Citations are those from papers in the graph, or a source's yearly counts where it gave them.",
        "被引次数只计图谱内论文的引用；来源提供了逐年被引数的，以其为准。",
      )}
    </p>
  );
}
