import { number } from "../language/format";
import { NodeLink } from "../ui/links";
import { Facts } from "../ui/parts";
import type { Group, Profile } from "./profiles";

export function ProfileFacts({ profile }: { profile: Profile }) {
  return (
    <>
      <Facts facts={profile.facts} />
      {profile.text && <p>{profile.text}</p>}
    </>
  );
}

export function Ties({ group, most }: { group: Group; most?: number }) {
  return (
    <div className="stack tight">
      <h3>
        {group.title} <small>{number(group.total)}</small>
      </h3>
      <ul className="works">
        {group.nodes.slice(0, most).map((node) => (
          <li key={node.id}>
            <NodeLink {...node} /> <small>{node.year}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
