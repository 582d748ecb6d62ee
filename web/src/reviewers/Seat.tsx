import { Ban, Pin } from "lucide-react";
import type { ReactNode } from "react";
import type { SeatFragment } from "../api/generated/graphql";
import { score } from "../language/format";
import { useT } from "../language/language";
import { Message } from "../language/Message";
import { Papers } from "../ui/links";
import { Badge, Chips, Facts, Meter, Notice } from "../ui/parts";
import type { Pins } from "./run";

export function Seat({ seat, pins, children }: { seat: SeatFragment; pins: Pins; children?: ReactNode }) {
  const [t, { paper, reviewer }] = [useT(), seat];
  const toggle = (decision: string) => {
    const holds = pins.decisionOn(paper, reviewer) === decision;
    return {
      "aria-pressed": holds,
      "aria-disabled": pins.change.isPending,
      onClick: () => pins.decide({ paper, reviewer, decision: holds ? "free" : decision }),
    };
  };
  return (
    <li className="stack tight">
      <div className="ranked">
        <h3>
          {seat.reviewerName} {seat.weak && <Badge tone="warn">{t("Weak", "匹配较弱")}</Badge>}{" "}
          {seat.noPapers && <Badge>{t("No papers known", "没有已知论文")}</Badge>}
        </h3>
        <Meter share={seat.score}>{score(seat.score)}</Meter>
      </div>
      {seat.barred && (
        <Notice tone="bad">
          {t("This pair could not be made today: ", "该配对目前已不可用：")}
          <Message text={seat.barred} />
        </Notice>
      )}
      <Chips label={t("Shared phrases", "共同词语")} items={seat.terms} />
      <Papers label={t("Their closest papers", "最相近的论文")} papers={seat.evidence} />
      <Facts
        facts={[
          [t("Topics that they cover", "覆盖的主题"), seat.topics.join("; ")],
          [t("Their papers that it cites", "被本稿引用的篇数"), seat.cited || null],
          [t("Bid", "审稿意向"), seat.bid],
        ]}
      />
      <div className="row">
        <button type="button" className="small" {...toggle("pinned")}>
          <Pin /> {t("Pin", "指定")}
        </button>
        <button type="button" className="small" {...toggle("forbidden")}>
          <Ban /> {t("Forbid", "排除")}
        </button>
        {children}
      </div>
    </li>
  );
}
