import { language } from "./language";
import { CHINESE, ENGLISH } from "./phrasebook";

const LONGEST = 1_000; // a longer text is in no phrasebook, and matching it would be slow

/** Gives undefined unless the book has all of the text. */
function translator(book: Record<string, string>) {
  const entries = Object.entries(book).map(([said, shown]) => {
    const literal = said.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
    const pattern = literal.replaceAll("{#}", "(-?[\\d,.%]+)").replaceAll(/\{~?\}/g, "(.+?)");
    return { pattern: new RegExp(`^${pattern}$`), slots: said.match(/\{[#~]?\}/g) ?? [], shown };
  });
  return function translate(text: string): string | undefined {
    for (const { pattern, slots, shown } of text.length > LONGEST ? [] : entries) {
      const parts = pattern
        .exec(text)
        ?.slice(1)
        .map((part, at) => (slots[at] === "{~}" ? translate(part) : part));
      if (parts?.every(Boolean)) return shown.replace(/\{(\d)\}/g, (_, at) => parts[at] ?? "");
    }
  };
}

const TRANSLATORS = { en: translator(ENGLISH), zh: translator(CHINESE) };

/** A sentence of the server's, which speaks English. */
export function Said({ text }: { text: string }) {
  const wanted = language.useValue();
  const translated = TRANSLATORS[wanted](text);
  const parts = (translated ?? text).split("`").map((part, at) => {
    const key = `${at}`;
    return at % 2 ? <code key={key}>{part}</code> : part;
  });
  return <span lang={wanted === "zh" && !translated ? "en" : undefined}>{parts}</span>;
}
