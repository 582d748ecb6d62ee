import { VenueFiguresDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import type { Terms } from "../language/language";

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** The server lists the figures that a venue can have, so a new one needs no change here. */
export function useFigures() {
  const { data, isPending } = useApi(VenueFiguresDocument, {});
  const figures = data?.data.venueFigures ?? [];
  // By each figure's name, and by the name of its filters in an answer.
  const labels: Terms = Object.fromEntries(
    figures.flatMap(({ name, topic, label }) =>
      [name, topic ?? name].map((key) => [key, [label.en, label.zh]]),
    ),
  );
  const filters = figures
    .flatMap((figure) => figure.filters)
    .map((filter) => ({ ...filter, name: camelCase(filter.name) }));
  return { isPending, labels, filters };
}
