import {
  type ColumnDef,
  getCoreRowModel,
  getFilteredRowModel,
  getSortedRowModel,
  useReactTable,
} from "@tanstack/react-table";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { count, number } from "../language/format";
import { useT } from "../language/language";

export type Column<Row> = {
  title: string;
  /** What it is sorted and searched by, and shows unless there is a `cell`. */
  value?: (row: Row) => string | number;
  cell?: (row: Row) => ReactNode;
  /** In rem. Columns without one share what is left. */
  width?: number;
};

const ROW_PIXELS = 46;
const LEAST_REM = 10;
const SEARCHABLE_FROM = 15;
const ARIA_SORT = { asc: "ascending", desc: "descending" } as const;

/** Only the rows in sight are drawn. `rows` must stay the same array while its content does. */
export function Table<Row>({ label, rows, columns }: { label: string; rows: Row[]; columns: Column<Row>[] }) {
  const t = useT();
  const [search, setSearch] = useState("");
  const table = useReactTable({
    data: rows,
    columns: columns.map(({ value }, at): ColumnDef<Row> => ({ id: `${at}`, accessorFn: value })),
    state: { globalFilter: search },
    globalFilterFn: "includesString",
    autoResetPageIndex: false,
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
    getFilteredRowModel: getFilteredRowModel(),
  });
  const found = table.getRowModel().rows;
  const frame = useRef<HTMLElement>(null);
  const virtual = useVirtualizer({
    count: found.length,
    getScrollElement: () => frame.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 12,
  });
  const find = t("Find in this table", "在表中查找");
  const drawn = virtual.getVirtualItems();

  return (
    <div className="stack">
      {(search || rows.length >= SEARCHABLE_FROM) && (
        <div className="row spread">
          <div className="field">
            <input
              type="search"
              aria-label={find}
              placeholder={find}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
          </div>
          <small role="status">{t(count(found.length, "row"), `${number(found.length)} 行`)}</small>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="table" ref={frame} aria-label={t(`Table: ${label}`, `表格：${label}`)} tabIndex={0}>
        <table
          aria-label={label}
          aria-rowcount={found.length + 1}
          style={{ minWidth: `${columns.reduce((sum, each) => sum + (each.width ?? LEAST_REM), 0)}rem` }}
        >
          <thead>
            <tr aria-rowindex={1}>
              {table.getAllColumns().map((each, at) => {
                const [sorted, { title, width } = { title: "" }] = [each.getIsSorted(), columns[at]];
                return (
                  <th
                    key={each.id}
                    style={{ width: width && `${width}rem` }}
                    aria-sort={sorted ? ARIA_SORT[sorted] : undefined}
                  >
                    {each.getCanSort() ? (
                      <button type="button" onClick={each.getToggleSortingHandler()}>
                        {title} {sorted && (sorted === "asc" ? <ArrowUp /> : <ArrowDown />)}
                      </button>
                    ) : (
                      title
                    )}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            <tr style={{ height: drawn[0]?.start ?? 0 }} />
            {drawn.map(({ index }) => {
              const row = found[index];
              return (
                row && (
                  <tr key={row.id} data-index={index} ref={virtual.measureElement} aria-rowindex={index + 2}>
                    {columns.map(({ title, cell, value }) => (
                      <td key={title}>{(cell ?? value)?.(row.original)}</td>
                    ))}
                  </tr>
                )
              );
            })}
            <tr style={{ height: virtual.getTotalSize() - (drawn.at(-1)?.end ?? 0) }} />
          </tbody>
        </table>
      </section>
    </div>
  );
}
