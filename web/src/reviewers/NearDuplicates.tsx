import { NearDuplicatesDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { line, percent } from "../language/format";
import { useT } from "../language/language";
import { Await } from "../ui/Await";
import { Empty } from "../ui/parts";
import { Table } from "../ui/Table";

export function NearDuplicates({ conference }: { conference: string }) {
  const t = useT();
  return (
    <Await answer={useApi(NearDuplicatesDocument, { conference })}>
      {({ nearDuplicates }) =>
        nearDuplicates.length ? (
          <>
            <p className="muted">
              {t(
                "These share most of their words. Read both, and withdraw one if it is a copy.",
                "以下投稿的用词大部分相同。请对照阅读，如属重复投稿，可撤出其中一篇。",
              )}
            </p>
            <Table
              label={t("Near-duplicates", "疑似重复投稿")}
              rows={nearDuplicates}
              columns={[
                { title: t("Paper", "论文"), value: (pair) => line(pair.paper, pair.title) },
                {
                  title: t("Other paper", "另一篇"),
                  value: (pair) => line(pair.otherPaper, pair.otherTitle),
                },
                {
                  title: t("Similarity", "相似度"),
                  width: 7.5,
                  value: ({ similarity }) => similarity,
                  cell: ({ similarity, alike }) =>
                    line(percent(similarity), alike === "title" && t("title only", "仅标题")),
                },
                {
                  title: t("Authors of both", "共同作者"),
                  width: 9,
                  value: (pair) => t.list(pair.sharedAuthors),
                },
              ]}
            />
          </>
        ) : (
          <Empty title={t("No two submissions are nearly the same", "没有发现疑似重复的投稿")} />
        )
      }
    </Await>
  );
}
