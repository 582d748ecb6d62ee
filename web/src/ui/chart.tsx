import type { ReactElement } from "react";
import { CartesianGrid, ResponsiveContainer } from "recharts";

// What makes every Recharts chart look alike. Colours are the theme's variables.

export const series = (at: number) => `var(--series-${at % 8})`;

const axis = {
  stroke: "var(--line-strong)",
  tick: { fill: "var(--muted)" },
  tickLine: false,
  niceTicks: "snap125" as const,
};

export const xAxis = (label?: string) => ({
  ...axis,
  height: label ? 44 : 26,
  label: label && { value: label, position: "insideBottom" as const, fill: "var(--muted)" },
});

export const yAxis = (label?: string) => ({
  ...axis,
  axisLine: false,
  label: label && {
    value: label,
    position: "insideLeft" as const,
    angle: -90,
    textAnchor: "middle" as const,
    fill: "var(--muted)",
  },
});

export const still = { isAnimationActive: false };

export const tooltip = {
  ...still,
  cursor: { fill: "var(--sunken)", stroke: "var(--line)" },
  contentStyle: {
    background: "var(--surface)",
    border: "1px solid var(--line)",
    borderRadius: 8,
    whiteSpace: "normal" as const,
  },
  itemStyle: { color: "var(--text)", padding: 0 },
};

export const Grid = () => <CartesianGrid stroke="var(--line)" vertical={false} />;

type Props = {
  label: string;
  height?: number;
  legend?: (readonly [name: string, colour: string])[];
  children: ReactElement;
};

export function Chart({ label, height = 220, legend, children }: Props) {
  return (
    <figure className="chart" aria-label={label}>
      <ResponsiveContainer height={height} initialDimension={{ width: 280, height }}>
        {children}
      </ResponsiveContainer>
      {legend && (
        <figcaption className="legend">
          {legend.map(([name, colour]) => (
            <span key={name}>
              <i style={{ color: colour }} /> {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
