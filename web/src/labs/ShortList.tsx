import { Download } from "lucide-react";
import { useState } from "react";
import type { LabMatchFragment } from "../api/generated/graphql";
import { count, line, score } from "../language/format";
import { useT } from "../language/language";
import { OUTPUT_KINDS } from "../language/terms";
import { Drawer } from "../ui/Drawer";
import { saveTable } from "../ui/saveTable";
import { contributions, people } from "./Lab";
import { useOutcomes } from "./Outcome";

type Aspect = [name: string, of: (lab: LabMatchFragment) => string | null | undefined];

export function ShortList({ labs }: { labs: LabMatchFragment[] }) {
  const [t, outcomeOf] = [useT(), useOutcomes()];
  const [comparing, setComparing] = useState(false);
  if (!labs.length) return null;

  const kinds = t
    .options(OUTPUT_KINDS)
    .filter(([kind]) => labs.some((lab) => contributions(lab).some((each) => each.kind === kind)));
  const all: Aspect[] = [
    [t("Rank", "名次"), (lab) => `${lab.rank}`],
    [t("Score", "得分"), (lab) => line(score(lab.score), lab.weak && t("weak", "较弱"))],
    ...kinds.map(
      ([kind, name]): Aspect => [
        t(`${name}: share of the score`, `${name}的贡献`),
        (lab) => score(lab.kinds.find((each) => each.kind === kind)?.contribution ?? 0),
      ],
    ),
    [t("Institution", "机构"), (lab) => lab.institution],
    [t("Region", "地区"), (lab) => lab.region],
    [t("Matching phrases", "匹配词语"), (lab) => t.list(lab.terms)],
    [
      t("Closest outputs", "最相近的成果"),
      (lab) => lab.evidence.map(({ title, year }) => line(title, year)).join("\n"),
    ],
    [t("People to call", "联系人"), (lab) => people(lab).join("\n")],
    [t("Outcome", "对接结果"), (lab) => outcomeOf(lab.id)?.text],
  ];
  const aspects = all.filter(([, of]) => labs.some(of));
  const download = () => {
    const header = [t("Lab", "实验室"), ...aspects.map(([name]) => name)];
    const rows = labs.map((lab) => [lab.name, ...aspects.map(([, of]) => of(lab))]);
    saveTable("short-list.csv", [header, ...rows]);
  };

  return (
    <section className="card row spread short-list" aria-label={t("Short list", "候选名单")}>
      <b role="status">
        {t(`${count(labs.length, "lab")} on the short list`, `候选名单中有 ${labs.length} 个实验室`)}
      </b>
      <div className="row">
        <button type="button" onClick={() => setComparing(true)}>
          {t("Compare", "对比")}
        </button>
        <button type="button" className="primary" onClick={download}>
          <Download /> {t("Export", "导出")}
        </button>
      </div>
      {comparing && (
        <Drawer title={t("Side by side", "并排对比")} onClose={() => setComparing(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div className="table sides" tabIndex={0}>
            <table style={{ minWidth: `${8 + 12 * labs.length}rem` }}>
              <thead>
                <tr>
                  <th>{t("Lab", "实验室")}</th>
                  {labs.map(({ id, name }) => (
                    <th key={id}>{name}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {aspects.map(([name, of]) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    {labs.map((lab) => (
                      <td key={lab.id}>
                        {of(lab)
                          ?.split("\n")
                          .map((text) => (
                            <p key={text}>{text}</p>
                          ))}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </Drawer>
      )}
    </section>
  );
}
