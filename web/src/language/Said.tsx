import { language } from "./language";
import { PHRASEBOOK } from "./phrasebook";

const LONGEST = 1_000; // a longer text is in no phrasebook, and matching it would be slow

const PATTERNS = Object.entries(PHRASEBOOK).map(([english, chinese]) => {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  const pattern = literal.replaceAll("{#}", "(-?[\\d,.%]+)").replaceAll(/\{[~]?\}/g, "(.+?)");
  const slots = english.match(/\{[#~]?\}/g) ?? [];
  return { pattern: new RegExp(`^${pattern}$`), slots, chinese };
});

/** Undefined unless the phrasebook has all of the text. */
function inChinese(text: string): string | undefined {
  for (const { pattern, slots, chinese } of text.length > LONGEST ? [] : PATTERNS) {
    const parts = pattern
      .exec(text)
      ?.slice(1)
      .map((part, at) => (slots[at] === "{~}" ? inChinese(part) : part));
    if (parts?.every(Boolean)) return chinese.replace(/\{(\d)\}/g, (_, at) => parts[at] ?? "");
  }
}

/** A sentence of the server's, which speaks English. */
export function Said({ text }: { text: string }) {
  const wanted = language.useValue() === "zh";
  const chinese = wanted && inChinese(text);
  const parts = (chinese || text).split("`").map((part, at) => {
    const key = `${at}`;
    return at % 2 ? <code key={key}>{part}</code> : part;
  });
  return <span lang={wanted && !chinese ? "en" : undefined}>{parts}</span>;
}
