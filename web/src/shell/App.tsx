import { lazy } from "react";
import { Link, Navigate, Route, Routes } from "react-router";
import { refused } from "../api/client";
import { ViewerDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { useT } from "../language/language";
import { Overview } from "../overview/Overview";
import { Await } from "../ui/Await";
import { Empty, Page } from "../ui/parts";
import { Layout } from "./Layout";
import { SignIn } from "./SignIn";
import { ViewerContext } from "./viewer";

// Charts and pictures are most of the weight, so each of these loads when it is opened.
const Reviewers = lazy(() => import("../reviewers/Reviewers"));
const Editors = lazy(() => import("../editors/Editors"));
const Journals = lazy(() => import("../journals/Journals"));
const Stars = lazy(() => import("../stars/Stars"));
const Labs = lazy(() => import("../labs/Labs"));
const Explore = lazy(() => import("../explore/Explore"));

export function App() {
  const viewer = useApi(ViewerDocument, {});
  if (refused.useValue()) return <SignIn />;
  return (
    <Await answer={viewer}>
      {({ viewer }) => (
        <ViewerContext value={viewer}>
          <Routes>
            <Route
              path="sign-in"
              element={viewer.name === "guest" ? <SignIn /> : <Navigate to="/" replace />}
            />
            <Route element={<Layout />}>
              <Route index element={<Overview />} />
              <Route path="reviewers" element={<Reviewers />} />
              <Route path="editors" element={<Editors />} />
              <Route path="journals" element={<Journals />} />
              <Route path="stars" element={<Stars />} />
              <Route path="labs" element={<Labs />} />
              <Route path="explore" element={<Explore />} />
              <Route path="*" element={<NoSuchPage />} />
            </Route>
          </Routes>
        </ViewerContext>
      )}
    </Await>
  );
}

function NoSuchPage() {
  const t = useT();
  return (
    <Page title={t("No such page", "页面不存在")}>
      <Empty title={t("This address leads nowhere", "此地址没有对应的页面")}>
        <Link to="/">{t("Go to the overview", "前往概览")}</Link>
      </Empty>
    </Page>
  );
}
