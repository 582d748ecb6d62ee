import { ReadForReviewDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useT } from "../language/language";
import { store } from "../store";
import { Failure, Loading } from "../ui/Await";
import { FileDrop } from "../ui/FileDrop";
import { Form, Input, TextArea } from "../ui/fields";
import { Card } from "../ui/parts";

const BLANK = {
  id: "",
  title: "",
  abstract: "",
  keywords: "",
  authors: "",
  references: "",
  suggested: "",
  opposed: "",
  exclude: "",
};
export type Typed = typeof BLANK;

// In memory only, so that the answer is still there after a look at a candidate's papers.
const draft = store(BLANK);
export const asked = store<Typed | null>(null);

/** Give the manuscript that was asked about the journal's number. */
export function number(id: string) {
  const question = asked.value();
  draft.set({ ...draft.value(), id });
  asked.set(question && { ...question, id });
}

export function ManuscriptForm() {
  const [t, typed, read] = [useT(), draft.useValue(), useAction(ReadForReviewDocument)];
  const field = (name: keyof Typed) => ({
    value: typed[name],
    onChange: (text: string) => draft.set({ ...typed, [name]: text }),
  });
  const take = (file: File) =>
    read.mutate(
      { file },
      {
        onSuccess: ({ data: { manuscript } }) => {
          // What was typed for another manuscript must not stay, and what was typed ahead of this one must.
          const kept = draft.value().title ? BLANK : draft.value();
          draft.set({
            ...kept,
            title: manuscript.title,
            abstract: manuscript.abstract ?? "",
            keywords: manuscript.keywords.join("; "),
            authors: manuscript.authors.join("\n") || kept.authors,
            references: manuscript.references.join("\n"),
          });
          asked.set(draft.value().authors ? draft.value() : null);
        },
      },
    );
  const people = t("One on each line: Name <e-mail> (Affiliation)", "每行一位：姓名 <邮箱> (单位)");
  return (
    <Card title={t("Manuscript", "稿件")}>
      <Form onSubmit={() => asked.set(typed)}>
        <FileDrop
          label={t("Drop a file, or choose one", "拖入文件，或点击选择")}
          hint={t("PDF, Word, LaTeX, Markdown or text", "PDF、Word、LaTeX、Markdown 或纯文本")}
          onFiles={([file]) => file && take(file)}
        />
        {read.isPending && <Loading />}
        <Failure error={read.error} />
        <TextArea label={t("Title", "标题")} rows={2} required {...field("title")} />
        <TextArea label={t("Abstract", "摘要")} rows={4} {...field("abstract")} />
        <TextArea label={t("Authors", "作者")} hint={people} rows={3} {...field("authors")} />
        <Input label={t("Manuscript number", "稿件编号")} {...field("id")} />
        <details>
          <summary>{t("Suggested, opposed and excluded", "推荐、回避与排除")}</summary>
          <div className="stack">
            <TextArea label={t("The authors suggest", "作者推荐")} hint={people} {...field("suggested")} />
            <TextArea label={t("The authors oppose", "作者要求回避")} {...field("opposed")} />
            <TextArea label={t("Leave out this time", "本次排除")} {...field("exclude")} />
          </div>
        </details>
        <details>
          <summary>{t("Keywords and references", "关键词和参考文献")}</summary>
          <div className="stack">
            <Input label={t("Keywords", "关键词")} {...field("keywords")} />
            <TextArea label={t("References", "参考文献")} rows={4} {...field("references")} />
          </div>
        </details>
        <button type="submit" className="primary">
          {t("Find reviewers", "查找审稿人")}
        </button>
      </Form>
    </Card>
  );
}
