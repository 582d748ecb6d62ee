import { preference } from "../store";

export const language = preference("lang", ["en", "zh"], navigator.language.startsWith("zh") ? "zh" : "en");

/** The API's words for something, each with what to show in English and in Chinese. */
export type Terms = Record<string, readonly [english: string, chinese: string]>;

/** Each text stands where it is shown, in both languages, so that neither can be forgotten. */
export function useT() {
  const chosen = language.useValue();
  const t = (english: string, chinese: string) => (chosen === "zh" ? chinese : english);
  const term = (terms: Terms, key: string) => {
    const pair = Object.hasOwn(terms, key) && terms[key];
    return pair ? t(...pair) : key;
  };
  // Names such as "Lee, Ann" would run together between commas.
  const joint = (items: readonly (string | number)[]) =>
    t(items.some((item) => `${item}`.includes(",")) ? "; " : ", ", "、");
  return Object.assign(t, {
    term,
    options: (terms: Terms) => Object.keys(terms).map((key) => [key, term(terms, key)] as const),
    list: (items: readonly (string | number)[]) => items.join(joint(items)),
    joint,
    time: (utc: string) => new Date(utc).toLocaleString(chosen, { dateStyle: "medium", timeStyle: "short" }),
  });
}

export type T = ReturnType<typeof useT>;
