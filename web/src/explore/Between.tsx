import { useAddress } from "../address";
import { LibraryRowsDocument, LibraryTextsDocument } from "../api/generated/graphql";
import { useApi } from "../api/hooks";
import { count } from "../language/format";
import { useT } from "../language/language";
import { Await } from "../ui/Await";
import { type Mention, NodeLink, Path } from "../ui/links";
import { Card, Empty } from "../ui/parts";
import { Cypher, withValues } from "./Cypher";
import { PersonPicker } from "./PersonPicker";
import { useProfile } from "./profiles";

type Chain = { distance: number; path: Mention[] };

const QUERY = "collaboration_distance";

export function Between() {
  const [t, address] = [useT(), useAddress()];
  const parameters = { author: address.text("from"), other: address.text("to"), top: 3 };
  const chosen = parameters.author && parameters.other;
  const answer = useApi(LibraryRowsDocument, chosen ? { name: QUERY, parameters } : null);
  const cypher = useApi(LibraryTextsDocument, {}).data?.data.library.find(({ name }) => name === QUERY)?.text;
  return (
    <>
      <div className="card grid">
        <End name="from" label={t("From", "起点")} />
        <End name="to" label={t("To", "终点")} />
      </div>
      {chosen ? (
        <Await answer={answer}>
          {({ libraryRows }) => (
            <>
              <Chains chains={libraryRows as Chain[]} />
              {cypher && <Cypher text={withValues(cypher, parameters)} />}
            </>
          )}
        </Await>
      ) : (
        <Empty title={t("Choose two people", "请选择两位学者")}>
          {t(
            "You will see the shortest chains of joint papers between them.",
            "将显示连接两人的最短合作链。",
          )}
        </Empty>
      )}
    </>
  );
}

function End({ name, label }: { name: string; label: string }) {
  const [t, address] = [useT(), useAddress()];
  const id = address.text(name);
  if (!id) return <PersonPicker label={label} onPick={(id) => address.go({ [name]: id })} />;
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="row">
        <Name key={id} id={id} />
        <button type="button" className="small" onClick={() => address.go({ [name]: null })}>
          {t("Change", "更换")}
        </button>
      </div>
    </fieldset>
  );
}

function Name({ id }: { id: string }) {
  const person = useProfile("Author", id).data?.data;
  return person ? <NodeLink {...person} /> : "…";
}

function Chains({ chains }: { chains: Chain[] }) {
  const t = useT();
  if (!chains[0]) {
    return (
      <Empty title={t("No chain joins them", "两人之间没有合作链")}>
        {t(
          "They are more than ten joint papers apart, if they are joined at all.",
          "在十步之内没有找到联系。",
        )}
      </Empty>
    );
  }
  const { distance } = chains[0];
  return (
    <Card
      title={t(`${count(distance, "step")} apart`, `相隔 ${distance} 步`)}
      lead={t(
        "Each step is a joint paper. The strongest chain comes first.",
        "每一步是一篇合著论文，联系最紧密的排在最前。",
      )}
    >
      <div className="grid narrow">
        {chains.map(({ path }) => (
          <Path key={path.map(({ id }) => id).join()} steps={path} />
        ))}
      </div>
    </Card>
  );
}
