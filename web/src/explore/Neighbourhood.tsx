import { useQueries } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import { useT } from "../language/language";
import { NODE_TYPES } from "../language/terms";
import { Failure, Loading } from "../ui/Await";
import { Select } from "../ui/fields";
import { type Mention, NodeLink } from "../ui/links";
import { Card } from "../ui/parts";
import type { Drawn } from "./placing";
import { type Profile, profileQuery } from "./profiles";

const Picture = lazy(() => import("./Picture"));

const TIES_DRAWN = 8; // of each kind, around each node

const keyOf = ({ label, id }: Mention) => `${label} ${id}`;

/** The picture starts with the centre's ties, and grows by those of each node that the user opens. */
export function Neighbourhood({ centre }: { centre: Profile }) {
  const t = useT();
  const [opened, setOpened] = useState<Mention[]>([]);
  const [selected, setSelected] = useState("");
  const answers = useQueries({ queries: opened.map(({ label, id }) => profileQuery(label, id, t)) });

  const nodes = new Map<string, Drawn>([[keyOf(centre), centre]]);
  const edges = new Map<string, string[]>();
  for (const profile of [centre, ...answers.flatMap(({ data }) => data?.data ?? [])]) {
    for (const node of profile.groups.flatMap((group) => group.nodes.slice(0, TIES_DRAWN))) {
      const ends = [keyOf(profile), keyOf(node)].sort();
      if (!nodes.has(keyOf(node))) nodes.set(keyOf(node), { ...node, from: keyOf(profile) });
      edges.set(JSON.stringify(ends), ends);
    }
  }
  const chosen = nodes.get(selected);
  const isOpen = [centre, ...opened].some((each) => keyOf(each) === selected);
  const types = t
    .options(NODE_TYPES)
    .filter(([type]) => [...nodes.values()].some(({ label }) => label === type));

  return (
    <Card
      title={t("Neighbourhood", "关系图")}
      lead={t(
        "Drag and zoom. Select a dot to add its ties or to open its page.",
        "可拖动和缩放。选中一个节点，可展开它的关系或打开它的页面。",
      )}
    >
      <Suspense fallback={<Loading />}>
        <Picture nodes={nodes} edges={edges} selected={selected} onSelect={setSelected} />
      </Suspense>
      <div className="legend">
        {types.map(([type, name]) => (
          <span key={type}>
            <i className={`type-${type}`} /> {name}
          </span>
        ))}
      </div>
      <div className="row end selection">
        <Select
          label={t("Selected", "已选节点")}
          options={[
            ["", t(`One of ${nodes.size}`, `共 ${nodes.size} 个`)],
            ...[...nodes].map(([key, { name }]) => [key, name] as const),
          ]}
          value={selected}
          onChange={setSelected}
        />
        <button
          type="button"
          disabled={!chosen || isOpen}
          onClick={() => chosen && setOpened([...opened, chosen])}
        >
          {t("Add its ties", "展开它的关系")}
        </button>
        {chosen && <NodeLink {...chosen} name={t("Open its page", "打开它的页面")} />}
      </div>
      <Failure error={answers.find(({ error }) => error)?.error} />
    </Card>
  );
}
