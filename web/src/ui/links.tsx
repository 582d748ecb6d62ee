import type { ReactNode } from "react";
import { Link } from "react-router";
import { nodeLink } from "../address";
import type { WorkFragment } from "../api/generated/graphql";
import { line } from "../language/format";
import { NODE_TYPES } from "../language/terms";

/** A node as the query library gives it. */
export type Mention = { label: string; id: string; name: string; year?: number | null };

/** Plain text for a type that has no page. */
export function NodeLink({ label, id, name }: { label: string; id: string; name: ReactNode }) {
  return label in NODE_TYPES ? <Link to={nodeLink(label, id)}>{name}</Link> : name;
}

export function Papers({ label, papers, note }: PapersProps) {
  if (!papers.length) return null;
  return (
    <div>
      <p className="muted">{label}</p>
      <ul className="works">
        {papers.map((paper) => (
          <li key={paper.id}>
            <NodeLink
              label={paper.kind === "archived" ? "ArchivedPaper" : "Paper"}
              id={paper.id}
              name={paper.title}
            />{" "}
            <small>{line(paper.year, note?.(paper))}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

type PapersProps = { label: string; papers: WorkFragment[]; note?: (paper: WorkFragment) => string };

/** A path through the graph, from one end to the other. */
export function Path({ steps }: { steps: Mention[] }) {
  return (
    <ol className="path">
      {steps.map((step) => (
        <li key={`${step.label} ${step.id}`} className={`type-${step.label}`}>
          <NodeLink {...step} /> {step.year && <small>{step.year}</small>}
        </li>
      ))}
    </ol>
  );
}
