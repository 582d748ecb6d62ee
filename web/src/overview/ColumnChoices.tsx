import type { ColumnInput } from "../api/generated/graphql";
import { line } from "../language/format";
import { useT } from "../language/language";
import type { Job } from "../ui/FollowJob";
import { FIELDS, TABLES } from "./terms";

type Preview = NonNullable<Job["load"]>["tables"][number];
type Choosing = { chosen: ColumnInput[]; onChoose: (choice: ColumnInput) => void };

const NONE = "none";

/** Each column of the user's own tables, with its first values and a choice of what it means. */
export function ColumnChoices({ tables, ...choosing }: Choosing & { tables: Preview[] }) {
  const t = useT();
  if (!tables.length) return null;
  return (
    <section className="stack meanings">
      <h3>{t("Columns", "各列含义")}</h3>
      {tables.length > 1 && (
        <p className="muted">
          {t("A choice holds for every table that has that header.", "所选含义适用于所有表中的同名列。")}
        </p>
      )}
      {tables.map((table) => (
        <Meanings key={table.file} table={table} {...choosing} />
      ))}
    </section>
  );
}

function Meanings({ table, chosen, onChoose }: Choosing & { table: Preview }) {
  const t = useT();
  const said = new Map(chosen.map(({ header, field }) => [header, field]));
  return (
    <div className="table">
      <table>
        <caption>{line(table.file, table.kind && t.term(TABLES, table.kind))}</caption>
        <thead>
          <tr>
            <th scope="col">{t("Header", "列名")}</th>
            <th scope="col">{t("First values", "示例")}</th>
            <th scope="col">{t("Meaning", "含义")}</th>
          </tr>
        </thead>
        <tbody>
          {table.columns.map(({ header, field, values }) => {
            const choice = said.get(header);
            const meaning = choice && [NONE, ...table.fields].includes(choice) ? choice : field;
            return (
              <tr key={header}>
                <th scope="row">{header}</th>
                <td className="muted">
                  {values.map((value) => (
                    <div key={value}>{value}</div>
                  ))}
                </td>
                <td>
                  <div className="field">
                    <select
                      aria-label={t(`Meaning of ${header}`, `“${header}”列的含义`)}
                      value={meaning ?? ""}
                      onChange={(event) => onChoose({ header, field: event.target.value })}
                    >
                      {/* Apart from the user's own word, so that choosing that is a change. */}
                      {!meaning && <option value="">{t("Not recognised", "未识别")}</option>}
                      <option value={NONE}>{t("Leave out", "不读取")}</option>
                      {table.fields.map((name) => (
                        <option key={name} value={name}>
                          {t.term(FIELDS, name)}
                        </option>
                      ))}
                    </select>
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
