import { Link } from "react-router";
import { useAddress } from "../address";
import {
  DecisionsDocument,
  DoubtsDocument,
  type DoubtsQuery,
  HoldingsDocument,
  KeepApartDocument,
  LookupDocument,
  MergeDocument,
  UndoDecisionDocument,
  VenueNamingsDocument,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { ProfileFacts, Ties } from "../explore/ProfileParts";
import { PROFILE_QUERIES, useProfile } from "../explore/profiles";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { NODE_TYPES } from "../language/terms";
import { Await, Failure, Loading } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Badge, Card, Empty } from "../ui/parts";
import { Table } from "../ui/Table";
import { VenueNames } from "./VenueNames";

type Doubt = DoubtsQuery["doubts"][number];

const OUTDATED = [
  DoubtsDocument,
  DecisionsDocument,
  HoldingsDocument,
  VenueNamingsDocument,
  ...PROFILE_QUERIES,
];
const TIES_SHOWN = 5;
const typeOf = (doubt: Doubt) => (doubt.kind === "paper" ? "Paper" : "Author");

export function Doubts() {
  const [t, address, answer] = [useT(), useAddress(), useApi(DoubtsDocument, {})];
  const open = answer.data?.data.doubts.find(
    (each) => each.id === address.text("one") && each.otherId === address.text("other"),
  );
  return (
    <>
      <Card
        title={t("One, or two?", "是同一个吗？")}
        lead={t(
          "These pairs look alike. They stay apart until you say otherwise.",
          "以下各对记录很相似。在您确认之前，它们保持独立。",
        )}
      >
        <Await answer={answer}>
          {({ doubts }) =>
            doubts.length ? (
              <Table
                label={t("Doubtful identities", "待确认的身份")}
                rows={doubts}
                columns={[
                  { title: t("Kind", "类型"), width: 6, value: (each) => t.term(NODE_TYPES, typeOf(each)) },
                  { title: t("One", "记录一"), value: (each) => each.name },
                  { title: t("The other", "记录二"), value: (each) => each.otherName },
                  {
                    title: t("Why they are apart", "未合并的原因"),
                    cell: (each) => <Message text={each.reason} />,
                  },
                  {
                    title: t("Action", "操作"),
                    width: 6.5,
                    cell: (each) => (
                      <Link to={address.link({ one: each.id, other: each.otherId })}>
                        {t("Compare", "对比")}
                      </Link>
                    ),
                  },
                ]}
              />
            ) : (
              <Empty title={t("Nothing is in doubt", "没有待确认的记录")} />
            )
          }
        </Await>
      </Card>
      <VenueNames />
      <Decisions />
      {open && <Settle doubt={open} onClose={() => address.go({ one: null, other: null })} />}
    </>
  );
}

function Settle({ doubt, onClose }: { doubt: Doubt; onClose: () => void }) {
  const t = useT();
  const [merge, keepApart] = [useAction(MergeDocument, OUTDATED), useAction(KeepApartDocument, OUTDATED)];
  const pair = { ids: [doubt.id, doubt.otherId], kind: doubt.kind };
  // The pair leaves the list, and with it this panel, so `mutate` would never call back. A failure shows below.
  const decide = ({ mutateAsync }: typeof merge | typeof keepApart) =>
    mutateAsync(pair).then(onClose, () => {});
  const busy = merge.isPending || keepApart.isPending;
  return (
    <Drawer title={t("One, or two?", "是同一个吗？")} onClose={onClose}>
      <div className="row">
        <button type="button" disabled={busy} onClick={() => decide(merge)}>
          {t("The same: merge them", "是同一个，合并")}
        </button>
        <button type="button" disabled={busy} onClick={() => decide(keepApart)}>
          {t("Different: keep them apart", "不是同一个，保持独立")}
        </button>
      </div>
      {busy && <Loading />}
      <Failure error={merge.error ?? keepApart.error} />
      <div className="grid">
        {pair.ids.map((id) => (
          <Side key={id} type={typeOf(doubt)} id={id} />
        ))}
      </div>
    </Drawer>
  );
}

function Side({ type, id }: { type: string; id: string }) {
  return (
    <Await answer={useProfile(type, id)}>
      {(profile) =>
        profile && (
          <div className="card stack">
            <h3>{profile.name}</h3>
            <ProfileFacts profile={profile} />
            {profile.groups.map((group) => (
              <Ties key={group.title} group={group} most={TIES_SHOWN} />
            ))}
          </div>
        )
      }
    </Await>
  );
}

function Decisions() {
  const [t, answer, undo] = [
    useT(),
    useApi(DecisionsDocument, {}),
    useAction(UndoDecisionDocument, OUTDATED),
  ];
  return (
    <Await answer={answer}>
      {({ decisions }) =>
        decisions.length > 0 && (
          <Card title={t("Decisions so far", "已作的决定")}>
            <Failure error={undo.error} />
            <Table
              label={t("Decisions so far", "已作的决定")}
              rows={decisions}
              columns={[
                {
                  title: t("Decision", "决定"),
                  value: (each) => each.summary,
                  cell: (each) =>
                    each.ids[0] ? <Decided action={each.action} id={each.ids[0]} /> : each.summary,
                },
                {
                  title: t("When", "时间"),
                  width: 13,
                  value: (each) => each.made,
                },
                {
                  title: t("Action", "操作"),
                  width: 6,
                  cell: ({ number }) => (
                    <button
                      type="button"
                      className="small"
                      disabled={undo.isPending}
                      onClick={() => undo.mutate({ number })}
                    >
                      {t("Undo", "撤销")}
                    </button>
                  ),
                },
              ]}
            />
          </Card>
        )
      }
    </Await>
  );
}

/** What was decided, and the name that its first id stands for. */
function Decided({ action, id: key }: { action?: string | null; id: string }) {
  const t = useT();
  const name = useApi(LookupDocument, { key }).data?.data.lookup[0]?.caption;
  return (
    <>
      <Badge>{action === "merge" ? t("Merged", "已合并") : t("Kept apart", "已区分")}</Badge> {name ?? key}
    </>
  );
}
