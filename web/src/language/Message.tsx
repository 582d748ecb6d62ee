import { language } from "./language";

/** A notice, which the server has worded in the console's language. Backticks set off a name. */
export function Message({ text }: { text: string }) {
  // Neo4j's own words, and what an earlier release stored, come in English alone.
  const isEnglish = language.useValue() === "zh" && !/\p{Script=Han}/u.test(text);
  const parts = text.split("`").map((part, at) => {
    const key = `${at}`;
    return at % 2 ? <code key={key}>{part}</code> : part;
  });
  return <span lang={isEnglish ? "en" : undefined}>{parts}</span>;
}
