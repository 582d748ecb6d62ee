import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { useT } from "../language/language";
import { Card } from "../ui/parts";

/** A query with its parameters written in and its comments left out. A JSON string is a Cypher string too. */
export const withValues = (query: string, values: Record<string, string | number>) =>
  query
    .replace(/^ *\/\/.*\n/gm, "")
    .replace(/\$(\w+)/g, (_, name) => JSON.stringify(values[name]))
    .trim();

export function Cypher({ text }: { text: string }) {
  const t = useT();
  const shown = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Over plain HTTP a page has no clipboard, so the text is left selected.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
    }
  };
  return (
    <Card
      title={t("For Neo4j Browser", "用于 Neo4j Browser")}
      lead={t("Paste this query there to take it further.", "把这条查询粘贴过去，即可继续分析。")}
      actions={
        <button type="button" onClick={copy} aria-live="polite">
          {copied === text ? <Check /> : <Copy />}{" "}
          {copied === text ? t("Copied", "已复制") : t("Copy the Cypher", "复制 Cypher")}
        </button>
      }
    >
      <pre ref={shown}>{text}</pre>
    </Card>
  );
}
