import { useState } from "react";
import {
  LeaveOutPapersDocument,
  type LinksQuery,
  ReviewerProfileDocument,
  type SettlementInput,
} from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { PersonPicker } from "../explore/PersonPicker";
import { count, line } from "../language/format";
import { useT } from "../language/language";
import { Await, Failure } from "../ui/Await";
import { Check, Form, Input } from "../ui/fields";
import { useCorrection } from "./correction";

export type Link = LinksQuery["links"][number];
export type Word = Omit<SettlementInput, "reviewer">;
type Props = { conference: string; link: Link; listing: (id: string) => string; say: (word: Word) => void };

export const UNDO: Word = { authorId: ["auto"], sameAs: "auto" };

/** All that a chair can say of one reviewer: which listing, which author, and which of the papers. */
export function Identity({ conference, link, listing, say }: Props) {
  const t = useT();
  const [profile, setProfile] = useState("");
  const others = link.decided.includes("same_as") ? [] : link.sameAs ? [link.sameAs] : link.namesakes;
  const button = (text: string, word: Word) => (
    <button key={text} type="button" onClick={() => say(word)}>
      {text}
    </button>
  );
  return (
    <div className="stack">
      {others.length > 0 && (
        <div className="choices">
          {others.map((sameAs) =>
            button(t(`The same person as ${listing(sameAs)}`, `与 ${listing(sameAs)} 是同一人`), { sameAs }),
          )}
          {button(t("Not the same as any other reviewer", "与其他审稿人并非同一人"), { sameAs: "none" })}
        </div>
      )}
      {link.choices.length > 0 && (
        <fieldset className="choices" aria-label={t("Which author are they?", "对应哪位学者？")}>
          {link.choices.map(({ id, name, institution, papers, subject }) => (
            <button
              key={id}
              type="button"
              aria-pressed={link.authorId.includes(id)}
              onClick={() => say({ authorId: [id] })}
            >
              {name}{" "}
              <small>
                {line(
                  institution,
                  t(count(papers, "paper"), `${papers} 篇论文`),
                  subject,
                  id.startsWith("openalex:") && id,
                )}
              </small>
            </button>
          ))}
        </fieldset>
      )}
      <details>
        <summary>{t("Someone else", "另有其人")}</summary>
        <div className="stack">
          <PersonPicker
            label={t("An author in the graph", "图谱中的学者")}
            onPick={(id) => say({ authorId: [id] })}
          />
          <Form onSubmit={() => say({ authorId: profile.split(/[\s;,]+/).filter(Boolean) })}>
            <div className="row end">
              <Input
                required
                label={t("Or their ids in OpenAlex", "或其 OpenAlex 编号")}
                placeholder="A5023888391"
                value={profile}
                onChange={setProfile}
              />
              <button type="submit">{t("Use", "采用")}</button>
            </div>
          </Form>
        </div>
      </details>
      <div className="row">
        {link.status !== "absent" &&
          button(t("None of the authors", "不对应任何学者"), { authorId: ["none"] })}
        {link.decided.length > 0 && button(t("Undo my choice", "撤销我的确认"), UNDO)}
      </div>
      {link.papers > 0 && <Profile conference={conference} reviewer={link.reviewer} />}
    </div>
  );
}

function Profile(who: { conference: string; reviewer: string }) {
  const [t, change] = [useT(), useCorrection(LeaveOutPapersDocument)];
  return (
    <Await quiet answer={useApi(ReviewerProfileDocument, who)}>
      {({ reviewerProfile }) => (
        <fieldset className="profile">
          <legend>
            {t(
              "Papers that show their expertise. An unticked one still gives conflicts.",
              "用于判断专长的论文。取消勾选的论文仍用于发现利益冲突。",
            )}
          </legend>
          <Failure error={change.error} />
          {reviewerProfile.map(({ id, title, year, leftOut }) => (
            <Check
              key={id}
              label={line(title, year)}
              value={!leftOut}
              disabled={change.isPending}
              onChange={(undo) => change.mutate({ ...who, papers: [id], undo })}
            />
          ))}
        </fieldset>
      )}
    </Await>
  );
}
