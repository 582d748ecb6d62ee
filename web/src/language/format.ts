// English and Chinese write numbers alike.

export const number = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 1 });

export const score = (value: number) => value.toFixed(2);

/** Only all is 100%, and only none is 0%. */
export function percent(share: number) {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
}

export const count = (value: number, one: string, many = `${one}s`) =>
  `${number(value)} ${value === 1 ? one : many}`;

/** The parts that are there, on one line. */
export const line = (...parts: (string | number | false | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");
