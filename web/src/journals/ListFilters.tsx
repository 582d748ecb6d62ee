import { useState } from "react";
import { useAddress } from "../address";
import { VenueListsDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { type Terms, useT } from "../language/language";
import { LiveCheck, LiveSelect } from "../ui/fields";

const ANY_GRADE = "*";
const OPEN_UP_TO = 4;
const inAddress = (list: string) => `list.${list}`;

/** The lists that were loaded, and the filter that the address asks for. */
export function useLists() {
  const [t, address, { data, isPending }] = [useT(), useAddress(), useApi(VenueListsDocument, {})];
  const lists = data?.data.venueLists ?? [];
  const chosen = lists.flatMap(({ name }) => {
    const grade = address.text(inAddress(name));
    return grade ? [grade === ANY_GRADE ? name : `${name}: ${grade}`] : [];
  });
  const labels: Terms = Object.fromEntries(lists.map(({ name, label }) => [name, [label.en, label.zh]]));
  return {
    isPending,
    lists,
    chosen: chosen.length,
    filter: address.text("anyList") && chosen.length ? [chosen.join(" | ")] : chosen,
    /** The name of a filter in an answer, with its lists' labels. */
    labelled: (filter: string) =>
      filter
        .split(" | ")
        .map((part) => part.replace(/^[^:]+/, (name) => t.term(labels, name)))
        .join(t(" or ", " 或 ")),
  };
}

export function ListFilters() {
  const [t, { lists, chosen }] = [useT(), useLists()];
  // Only at first, so that it does not close when the last choice is cleared.
  const [[shared], few] = [useState(location.hash.includes(inAddress(""))), lists.length <= OPEN_UP_TO];
  const open = shared || few;
  if (!lists.length) return null;
  return (
    <details open={open}>
      <summary>{t("Lists and partitions", "期刊目录与分区")}</summary>
      <div className="stack">
        <div className="grid fields">
          {lists.map(({ name, label, year, grades, ordered }) => (
            <LiveSelect
              key={name}
              name={inAddress(name)}
              label={`${t(label.en, label.zh)} ${year ?? ""}`.trim()}
              options={[
                ["", t("Any", "不限")],
                ...grades.map(
                  (grade, place) =>
                    [grade, ordered && place ? t(`${grade} or better`, `${grade} 及以上`) : grade] as const,
                ),
                [ANY_GRADE, t("On the list", "已收录")],
              ]}
            />
          ))}
        </div>
        {chosen > 1 && <LiveCheck name="anyList" label={t("Any one of these will do", "满足其一即可")} />}
      </div>
    </details>
  );
}
