import { useState } from "react";
import { Link } from "react-router";
import { useT } from "../language/language";
import { NODE_TYPES } from "../language/terms";
import { useViewer } from "../shell/viewer";
import { Await } from "../ui/Await";
import { Empty, Page } from "../ui/parts";
import { Cypher, withValues } from "./Cypher";
import { Neighbourhood } from "./Neighbourhood";
import { ProfileFacts, Ties } from "./ProfileParts";
import { type Profile, USUAL_TIES, useProfile } from "./profiles";

const MOST_TIES = 1_000; // the API's largest page

export function NodePage({ type, id }: { type: string; id: string }) {
  const [t, viewer] = [useT(), useViewer()];
  const [first, setFirst] = useState(USUAL_TIES);
  const answer = useProfile(type, id, first);
  const links = (
    <>
      {type === "Author" && (
        <Link to={`?${new URLSearchParams({ tab: "path", from: id })}`}>
          {t("Find a path to someone", "查找到他人的路径")}
        </Link>
      )}
      {type === "Venue" && viewer.is() && (
        <Link to={`/?${new URLSearchParams({ tab: "doubts", venue: id })}`}>
          {t("Merge or split", "合并或拆分")}
        </Link>
      )}
      <Link to="/explore">{t("New search", "重新搜索")}</Link>
    </>
  );
  const hasMore = ({ groups }: Profile) => first < MOST_TIES && groups.some(({ total }) => total > first);
  return (
    <Page
      title={answer.data?.data?.name ?? t("Explore", "探索")}
      lead={t.term(NODE_TYPES, type)}
      actions={links}
    >
      <Await answer={answer}>
        {(profile) =>
          profile ? (
            <>
              <ProfileFacts profile={profile} />
              <Neighbourhood centre={profile} />
              {profile.groups.length > 0 && (
                <section className="card stack" aria-label={t("Ties", "关系")}>
                  <div className="ties">
                    {profile.groups.map((group) => (
                      <Ties key={group.title} group={group} />
                    ))}
                  </div>
                  {hasMore(profile) && (
                    <p>
                      <button type="button" onClick={() => setFirst(Math.min(5 * first, MOST_TIES))}>
                        {t("Show more", "显示更多")}
                      </button>
                    </p>
                  )}
                </section>
              )}
              <Cypher
                text={withValues(`MATCH path = (:${type} {id: $id})--()\nRETURN path LIMIT 100`, { id })}
              />
            </>
          ) : (
            <Empty title={t("This is not in the graph", "图谱中没有这条记录")}>
              {t("It may have been merged with another record, or removed.", "它可能已被合并或删除。")}
            </Empty>
          )
        }
      </Await>
    </Page>
  );
}
