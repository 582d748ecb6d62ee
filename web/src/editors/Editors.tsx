import { useState } from "react";
import { useAddress } from "../address";
import { CreatePoolDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { type Terms, useT } from "../language/language";
import { useViewer } from "../shell/viewer";
import { Await, Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Form, Input, Select } from "../ui/fields";
import { Empty, Page, Tabs } from "../ui/parts";
import { Invitations } from "./Invitations";
import { Members } from "./Members";
import { PoolFiles } from "./PoolFiles";
import { OF_POOLS, usePool } from "./pool";
import { Search } from "./Search";

const TABS: Terms = {
  search: ["Find reviewers", "查找审稿人"],
  invitations: ["Invitations", "邀请记录"],
  members: ["Pool", "审稿人库"],
  files: ["Files and changes", "文件与修改"],
};

export default function Editors() {
  const [t, viewer, address] = [useT(), useViewer(), useAddress()];
  const { keeps, answer, pools, pool } = usePool();
  const none = (
    <Empty title={t("No pool yet", "还没有审稿人库")}>
      {t(
        "A pool holds a journal's own reviewers, its invitations and its do-not-invite list. Choose “New pool”.",
        "审稿人库保存期刊自己的审稿人、邀请记录和不再邀请名单。请点击“新建审稿人库”。",
      )}
    </Empty>
  );
  const panes = {
    search: <Search pool={pool?.name} />,
    invitations: pool ? <Invitations pool={pool.name} /> : none,
    members: pool ? <Members key={pool.name} pool={pool} /> : none,
    files: pool ? <PoolFiles key={pool.name} pool={pool.name} /> : none,
  };
  return (
    <Page
      title={t("Whom should I invite to review?", "这篇稿件该邀请谁审？")}
      lead={t(
        "The manuscript is not stored. A pool is seen only by its journal's editors.",
        "稿件不会被保存。审稿人库仅本刊编辑可见。",
      )}
      actions={
        <>
          {pool && (
            <Select
              label={t("Journal", "期刊")}
              options={pools.map(({ name }) => [name, name])}
              value={pool.name}
              onChange={(name) => address.replace({ pool: name })}
            />
          )}
          {viewer.is() && <NewPool />}
        </>
      }
    >
      {keeps ? <Await answer={answer}>{() => <Tabs names={TABS} panes={panes} />}</Await> : panes.search}
    </Page>
  );
}

function NewPool() {
  const [t, address, create] = [useT(), useAddress(), useAction(CreatePoolDocument, OF_POOLS)];
  const [name, setName] = useState<string | null>(null);
  const submit = () =>
    create.mutate(
      { pool: name ?? "" },
      {
        onSuccess: ({ data }) => {
          setName(null);
          address.go({ pool: data.createPool.name, tab: "files" });
        },
      },
    );
  return (
    <>
      <button type="button" onClick={() => setName("")}>
        {t("New pool", "新建审稿人库")}
      </button>
      {name !== null && (
        <Drawer title={t("New pool", "新建审稿人库")} onClose={() => setName(null)}>
          <Form onSubmit={submit}>
            <Input label={t("The journal's name", "期刊名称")} required value={name} onChange={setName} />
            <button type="submit" className="primary" disabled={create.isPending}>
              {t("Create", "创建")}
            </button>
            <Failure error={create.error} />
          </Form>
        </Drawer>
      )}
    </>
  );
}
