import { useState } from "react";
import { Link } from "react-router";
import { refused } from "../api/client";
import { changeToken, savedToken, tokenIn } from "../api/token";
import { useT } from "../language/language";
import { Form, Input } from "../ui/fields";
import { Notice } from "../ui/parts";
import { Brand, Preferences } from "./Preferences";

export function SignIn() {
  const t = useT();
  const [token, setToken] = useState("");
  const isRefused = refused.useValue();
  return (
    <main className="sign-in card stack">
      <div className="row spread">
        <Brand />
        <Preferences />
      </div>
      <h1>{t("Sign in", "登录")}</h1>
      {savedToken() && (
        <Notice tone="bad">
          {t(
            "That token is wrong, has expired or was revoked. A link that the server printed ends when the server stops.",
            "该令牌有误、已过期或已被撤销。服务器输出的登录链接在服务器停止后即失效。",
          )}
        </Notice>
      )}
      <Form onSubmit={() => changeToken(tokenIn(token) ?? token.trim())}>
        <Input
          label={t("Token", "令牌")}
          hint={t(
            "Your administrator gives you one. If you started the server, paste the link that it printed. It is forgotten when you close this tab.",
            "请向管理员索取。如果服务器是您启动的，请粘贴它输出的登录链接。关闭此标签页后，令牌不会保留。",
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
      {savedToken() && (
        <button type="button" onClick={() => changeToken(null)}>
          {t("Forget that token", "清除该令牌")}
        </button>
      )}
      {!isRefused && <Link to="/">{t("Go on as a reader", "以读者身份继续")}</Link>}
    </main>
  );
}
