import cytoscape from "cytoscape";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useT } from "../language/language";
import { NODE_TYPES } from "../language/terms";
import { theme } from "../shell/Preferences";
import { type Drawn, place } from "./placing";

type Props = {
  /** The first is the centre. */
  nodes: Map<string, Drawn>;
  edges: Map<string, string[]>;
  selected: string;
  onSelect: (key: string) => void;
};

export default function Picture({ nodes, edges, selected, onSelect }: Props) {
  const [t, shade] = [useT(), theme.useValue()];
  const frame = useRef<HTMLDivElement>(null);
  const [graph, setGraph] = useState<cytoscape.Core>();
  const select = useEffectEvent(onSelect);

  useEffect(() => {
    const made = cytoscape({ container: frame.current, minZoom: 0.2, maxZoom: 1.15, autounselectify: true });
    made.on("tap", ({ target }) => select(target !== made && target.isNode() ? target.id() : ""));
    setGraph(made);
    return () => made.destroy();
  }, []);

  useEffect(() => {
    if (shade && frame.current) graph?.style(styles(frame.current, nameWidth(graph)));
  }, [graph, shade]);

  useEffect(() => {
    if (!graph) return;
    const places = place(nodes, nameWidth(graph));
    const side = (id: string) => ["left", "centre", "right"][Math.sign(places.get(id)?.x ?? 0) + 1];
    const elements = [
      ...[...nodes].map(([id, { label, name }]) => ({ data: { id, name }, classes: `${label} ${side(id)}` })),
      ...[...edges].map(([id, [source, target]]) => ({ data: { id, source, target } })),
    ];
    if (graph.add(elements.filter(({ data }) => !graph.hasElementWithId(data.id))).length) {
      graph.layout({ name: "preset", positions: Object.fromEntries(places), padding: 12 }).run();
    }
    graph.nodes().forEach((node) => void node.toggleClass("chosen", node.id() === selected));
  }, [graph, nodes, edges, selected]);

  return (
    <div
      ref={frame}
      className="picture"
      role="img"
      aria-label={t("A picture of the ties that are listed below", "下方所列关系的图示")}
    />
  );
}

const nameWidth = (graph: cytoscape.Core) => Math.min(Math.max(graph.width() / 3.4, 110), 300);

/** A canvas cannot read the theme's variables, so an element resolves them. */
function styles(frame: HTMLElement, nameWidth: number): cytoscape.StylesheetJson {
  const colour = (variable: string, className = "") => {
    const probe = frame.appendChild(Object.assign(document.createElement("i"), { className }));
    probe.style.color = `var(${variable})`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  };
  return [
    {
      selector: "node",
      style: {
        label: "data(name)",
        width: 16,
        height: 16,
        color: colour("--text"),
        "font-family": getComputedStyle(frame).fontFamily,
        "font-size": 13,
        "text-valign": "center",
        "text-events": "yes",
        "text-wrap": "ellipsis",
        "text-max-width": `${nameWidth}px`,
        "text-outline-color": colour("--surface"),
        "text-outline-width": 2,
      },
    },
    ...Object.keys(NODE_TYPES).map((type) => ({
      selector: `.${type}`,
      style: { "background-color": colour("--type", `type-${type}`) },
    })),
    { selector: ".left", style: { "text-halign": "left", "text-margin-x": -6 } },
    { selector: ".right", style: { "text-halign": "right", "text-margin-x": 6 } },
    {
      selector: ".centre",
      style: {
        width: 30,
        height: 30,
        "font-weight": "bold",
        "text-valign": "bottom",
        "text-margin-y": 4,
        "text-max-width": `${0.8 * nameWidth}px`,
      },
    },
    {
      selector: ".chosen",
      style: { "border-width": 3, "border-color": colour("--text"), "font-weight": "bold" },
    },
    { selector: "edge", style: { width: 1, "line-color": colour("--line-strong"), opacity: 0.5 } },
  ];
}
