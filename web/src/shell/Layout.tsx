import {
  BookOpen,
  Compass,
  FlaskConical,
  LayoutGrid,
  LogOut,
  MailPlus,
  TrendingUp,
  Users,
} from "lucide-react";
import { Suspense, useEffect, useRef } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { useAddress } from "../address";
import { useRefreshAfterJobs } from "../api/jobs";
import { changeToken, savedToken } from "../api/token";
import { type Terms, useT } from "../language/language";
import { VIEWS } from "../language/terms";
import { CutLoads } from "../overview/CutLoads";
import { Failure, Loading } from "../ui/Await";
import { Brand, Preferences } from "./Preferences";
import { useViewer } from "./viewer";

const ICONS = {
  overview: LayoutGrid,
  reviewers: Users,
  editors: MailPlus,
  journals: BookOpen,
  stars: TrendingUp,
  labs: FlaskConical,
  explore: Compass,
};

const ROLES: Terms = {
  reader: ["Reader", "读者"],
  chair: ["Chair", "会议主席"],
  editor: ["Editor", "期刊编辑"],
  officer: ["Transfer officer", "技术转移专员"],
  administrator: ["Administrator", "管理员"],
};

export function Layout() {
  const [t, viewer, { pathname }] = [useT(), useViewer(), useLocation()];
  useRefreshAfterJobs();
  const main = useRef<HTMLElement>(null);
  const page = `${pathname} ${useAddress().text("id")}`; // each node in Explore is a page of its own
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  const closed = [!viewer.is("chair") && "reviewers", !viewer.is("chair", "editor") && "editors"];
  const views = Object.entries(ICONS).filter(([view]) => !closed.includes(view));
  return (
    <div className="shell">
      <header className="rail">
        <button type="button" className="skip" onClick={() => main.current?.focus()}>
          {t("Skip to the content", "跳到正文")}
        </button>
        <Brand />
        <nav aria-label={t("Views", "视图")}>
          {views.map(([view, Icon]) => (
            <NavLink key={view} to={view === "overview" ? "/" : `/${view}`} end>
              <Icon />
              {t.term(VIEWS, view)}
            </NavLink>
          ))}
        </nav>
        <div className="account">
          {(savedToken() || viewer.isGuest) && (
            <p className="who">
              {viewer.isGuest ? (
                <Link to="/sign-in">{t("Sign in", "登录")}</Link>
              ) : (
                <b>{viewer.name.replace(/^\w+:/, "")}</b>
              )}{" "}
              · {t.term(ROLES, viewer.role)}
            </p>
          )}
          <Preferences>
            {savedToken() && (
              <button type="button" title={t("Sign out", "退出登录")} onClick={() => changeToken(null)}>
                <LogOut />
              </button>
            )}
          </Preferences>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <CutLoads />
        <ErrorBoundary
          key={pathname}
          fallbackRender={({ error }) => <Failure error={error} retry={() => location.reload()} />}
        >
          <Suspense fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
