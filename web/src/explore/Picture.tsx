import cytoscape from "cytoscape";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useT } from "../language/language";
import { NODE_TYPES } from "../language/terms";
import { theme } from "../shell/Preferences";
import type { Mention } from "../ui/links";

type Props = {
  /** The first is the centre. */
  nodes: Map<string, Mention>;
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
    const made = cytoscape({ container: frame.current, minZoom: 0.2, maxZoom: 1.6, autounselectify: true });
    made.on("tap", ({ target }) => select(target !== made && target.isNode() ? target.id() : ""));
    setGraph(made);
    return () => made.destroy();
  }, []);

  useEffect(() => {
    if (shade && frame.current) graph?.style(styles(frame.current));
  }, [graph, shade]);

  useEffect(() => {
    if (!graph) return;
    const elements = [
      ...[...nodes].map(([id, { label, name }], at) => ({
        data: { id, name },
        classes: at ? label : `${label} centre`,
      })),
      ...[...edges].map(([id, [source, target]]) => ({ data: { id, source, target } })),
    ];
    const added = graph.add(elements.filter(({ data }) => !graph.hasElementWithId(data.id)));
    if (added.length) {
      graph
        .layout({
          name: "cose",
          animate: false,
          randomize: true,
          nodeDimensionsIncludeLabels: true,
          idealEdgeLength: 70,
          nodeRepulsion: 20_000,
          padding: 16,
        })
        .run();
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

/** A canvas cannot read the theme's variables, so an element resolves them. */
function styles(frame: HTMLElement): cytoscape.StylesheetJson {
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
        "font-size": 12,
        "text-valign": "bottom",
        "text-margin-y": 3,
        "text-wrap": "ellipsis",
        "text-max-width": "150px",
        "text-outline-color": colour("--surface"),
        "text-outline-width": 2,
      },
    },
    ...Object.keys(NODE_TYPES).map((type) => ({
      selector: `.${type}`,
      style: { "background-color": colour("--type", `type-${type}`) },
    })),
    { selector: ".centre", style: { width: 30, height: 30, "font-weight": "bold" } },
    {
      selector: ".chosen",
      style: { "border-width": 3, "border-color": colour("--text"), "text-wrap": "wrap", "z-index": 1 },
    },
    { selector: "edge", style: { width: 1, "line-color": colour("--line-strong"), opacity: 0.5 } },
  ];
}
