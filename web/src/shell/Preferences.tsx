import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { cache } from "../api/hooks";
import { language, useT } from "../language/language";
import { preference } from "../store";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;

export const theme = preference("data-theme", ["light", "dark"], systemIsDark ? "dark" : "light");

export function Brand() {
  return (
    <p className="brand">
      <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" /> Collegium
    </p>
  );
}

export function Preferences({ children }: { children?: ReactNode }) {
  const t = useT();
  const isDark = theme.useValue() === "dark";
  const other = language.useValue() === "en" ? "zh" : "en";
  const switchLanguage = () => {
    language.set(other);
    cache.invalidateQueries(); // the server words its notices
  };
  return (
    <div className="preferences">
      <button type="button" lang={other} onClick={switchLanguage}>
        {t("中文", "English")}
      </button>
      <button
        type="button"
        title={isDark ? t("Light theme", "浅色主题") : t("Dark theme", "深色主题")}
        onClick={() => theme.set(isDark ? "light" : "dark")}
      >
        {isDark ? <Sun /> : <Moon />}
      </button>
      {children}
    </div>
  );
}
