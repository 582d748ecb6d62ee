import { Bar, BarChart, Tooltip, XAxis, YAxis } from "recharts";
import { score } from "../language/format";
import { useT } from "../language/language";
import { Chart, Grid, series, still, tooltip, xAxis, yAxis } from "../ui/chart";
import { Card } from "../ui/parts";
import type { Run } from "./run";

const MOST_BARS = 20;
const SCORE_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 1_000, 10_000];

/** Bars of equal width, by the finest of `steps` that keeps them few. */
function bars(values: number[], steps: number[], name: (from: number) => string) {
  const sorted = values.toSorted((one, other) => one - other);
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  const step = steps.find((each) => (most - least) / each < MOST_BARS) ?? most - least;
  const groups = Map.groupBy(values, (value) => Math.floor(value / step));
  const first = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, at) => ({
    from: name((first + at) * step),
    count: groups.get(first + at)?.length ?? 0,
  }));
}

export function Plots({ run }: { run: Run }) {
  const t = useT();
  return (
    <div className="grid">
      <Histogram
        title={t("Panel scores", "审稿小组得分")}
        data={bars(
          run.panels.map((panel) => panel.score),
          [...SCORE_STEPS, ...WHOLE_STEPS],
          score,
        )}
        across={t("The sum of a paper's reviewers' scores", "一篇论文各审稿人的得分之和")}
        counted={t("Papers", "论文数")}
        colour={series(0)}
      />
      <Histogram
        title={t("Loads", "审稿负荷")}
        data={bars(
          run.loads.map((load) => load.papers),
          WHOLE_STEPS,
          String,
        )}
        across={t("Papers for one reviewer", "每位审稿人的论文数")}
        counted={t("Reviewers", "人数")}
        colour={series(2)}
      />
    </div>
  );
}

type Props = {
  title: string;
  data: ReturnType<typeof bars>;
  across: string;
  counted: string;
  colour: string;
};

function Histogram({ title, data, across, counted, colour }: Props) {
  return (
    <Card title={title}>
      <Chart label={title} height={165}>
        <BarChart data={data} barCategoryGap={2}>
          <Grid />
          <XAxis dataKey="from" minTickGap={16} {...xAxis(across)} />
          <YAxis tickCount={4} allowDecimals={false} {...yAxis(counted)} />
          <Tooltip {...tooltip} />
          <Bar
            dataKey="count"
            name={counted}
            fill={colour}
            radius={[3, 3, 0, 0]}
            maxBarSize={48}
            {...still}
          />
        </BarChart>
      </Chart>
    </Card>
  );
}
