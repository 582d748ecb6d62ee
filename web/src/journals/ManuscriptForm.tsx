import { type JournalAdviceQueryVariables, ReadManuscriptDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useT } from "../language/language";
import { store } from "../store";
import { Failure, Loading } from "../ui/Await";
import { FileDrop } from "../ui/FileDrop";
import { Form, Input, TextArea } from "../ui/fields";
import { Card } from "../ui/parts";

const BLANK = { title: "", abstract: "", keywords: "", authors: "", references: "" };

// In memory only, so that the answer is still there after a look at its evidence.
const draft = store(BLANK);
export const asked = store<Omit<JournalAdviceQueryVariables, "filters"> | null>(null);

const items = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((each) => each.trim())
    .filter(Boolean);

function submit({ title, abstract, keywords, authors, references }: typeof BLANK) {
  asked.set({
    title: title.trim() || null,
    abstract: abstract.trim() || null,
    keywords: items(keywords, /[;；,，、]/),
    authors: items(authors, /[;；、\n]/).map((name) => ({ name })),
    references: items(references, /\n/),
  });
}

export function ManuscriptForm() {
  const [t, typed, read] = [useT(), draft.useValue(), useAction(ReadManuscriptDocument)];
  const field = (name: keyof typeof BLANK) => ({
    value: typed[name],
    onChange: (text: string) => draft.set({ ...typed, [name]: text }),
  });
  const take = (file: File) =>
    read.mutate(
      { file },
      {
        onSuccess: ({ data: { manuscript } }) => {
          const { title, abstract, keywords, references } = manuscript;
          const filled = {
            ...BLANK,
            title,
            abstract: abstract ?? "",
            keywords: keywords.join("; "),
            references: references.join("\n"),
          };
          draft.set(filled);
          submit(filled);
        },
      },
    );
  return (
    <Card title={t("Manuscript", "稿件")}>
      <Form onSubmit={() => submit(typed)}>
        <FileDrop
          label={t("Drop a file, or choose one", "拖入文件，或点击选择")}
          hint={t("PDF, Word, LaTeX, Markdown or text", "PDF、Word、LaTeX、Markdown 或纯文本")}
          onFiles={([file]) => file && take(file)}
        />
        {read.isPending && <Loading />}
        <Failure error={read.error} />
        <TextArea label={t("Title", "标题")} rows={2} required={!typed.abstract.trim()} {...field("title")} />
        <TextArea label={t("Abstract", "摘要")} rows={6} {...field("abstract")} />
        <details>
          <summary>{t("Keywords, authors and references", "关键词、作者和参考文献")}</summary>
          <div className="stack">
            <Input label={t("Keywords", "关键词")} {...field("keywords")} />
            <TextArea
              label={t("Authors", "作者")}
              hint={t("One on each line", "每行一位")}
              rows={2}
              {...field("authors")}
            />
            <TextArea
              label={t("References", "参考文献")}
              hint={t("One on each line: a DOI, or written out", "每行一条：DOI 或完整的引文")}
              rows={4}
              {...field("references")}
            />
          </div>
        </details>
        <button type="submit" className="primary">
          {t("Find journals", "查找期刊")}
        </button>
      </Form>
    </Card>
  );
}
