import { useState } from "react";
import { changeToken, hasToken } from "../api/client";
import { useT } from "../language/language";
import { Form, Input } from "../ui/fields";
import { Notice } from "../ui/parts";
import { Brand, Preferences } from "./Preferences";

export function SignIn() {
  const t = useT();
  const [token, setToken] = useState("");
  return (
    <main className="sign-in card stack">
      <div className="row spread">
        <Brand />
        <Preferences />
      </div>
      <h1>{t("Sign in", "登录")}</h1>
      {hasToken() && (
        <Notice tone="bad">
          {t("That token is wrong, has expired or was revoked.", "该令牌有误、已过期或已被撤销。")}
        </Notice>
      )}
      <Form onSubmit={() => changeToken(token.trim())}>
        <Input
          label={t("Token", "令牌")}
          hint={t(
            "Your administrator gives you one. It is forgotten when you close this tab.",
            "请向管理员索取。关闭此标签页后，令牌不会保留。",
          )}
          type="password"
          autoComplete="current-password"
          pattern="\s*[!-~]+\s*"
          required
          value={token}
          onChange={setToken}
        />
        <button type="submit" className="primary">
          {t("Sign in", "登录")}
        </button>
      </Form>
    </main>
  );
}
