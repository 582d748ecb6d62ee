import { LabelList, Scatter, ScatterChart, Tooltip, XAxis, YAxis, ZAxis } from "recharts";
import type { JournalMatchFragment } from "../api/generated/graphql";
import { percent, score } from "../language/format";
import { useT } from "../language/language";
import { Chart, Grid, series, still, tooltip, xAxis, yAxis } from "../ui/chart";
import { Card } from "../ui/parts";
import { RUNG_COLOURS, RUNGS } from "./Ladder";

const OFF_THE_LADDER = series(7);

export function FitPlot({ matches }: { matches: JournalMatchFragment[] }) {
  const t = useT();
  const title = t("Fit against standing", "契合度与声望");
  const points = matches
    .filter((match) => match.standing != null && (!match.weak || match.rung))
    .map((match) => ({ ...match, fill: RUNG_COLOURS[match.rung ?? ""] ?? OFF_THE_LADDER }));
  const legend = t.options(RUNGS).map(([rung, name]) => [name, RUNG_COLOURS[rung] ?? ""] as const);
  return (
    <Card title={title} lead={t("Numbers are places in the list below.", "数字为下方列表中的名次。")}>
      {points.length ? (
        <Chart label={title} height={240} legend={[...legend, [t("Others", "其他"), OFF_THE_LADDER]]}>
          <ScatterChart margin={{ top: 20, right: 14 }}>
            <Grid />
            <XAxis type="number" dataKey="score" tickFormatter={percent} {...xAxis(t("Fit", "契合度"))} />
            <YAxis type="number" dataKey="standing" domain={[0, 1]} {...yAxis(t("Standing", "声望"))} />
            <ZAxis range={[110, 110]} />
            <Tooltip
              {...tooltip}
              content={({ payload }) => {
                const point = payload[0]?.payload;
                return (
                  point && (
                    <p className="card">
                      <b>{point.name}</b>
                      <br />
                      {t("Fit", "契合度")} {percent(point.score)} · {t("Standing", "声望")}{" "}
                      {score(point.standing)}
                    </p>
                  )
                );
              }}
            />
            <Scatter data={points} {...still}>
              <LabelList dataKey="rank" position="top" fill="var(--text)" />
            </Scatter>
          </ScatterChart>
        </Chart>
      ) : (
        <p className="muted">{t("The standing of these venues is not known.", "这些期刊的声望尚不清楚。")}</p>
      )}
    </Card>
  );
}
