import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import {
  AddDemandDocument,
  type LabMatchFragment,
  OutcomesDocument,
  RecordOutcomeDocument,
  StoredDemandsDocument,
} from "../api/generated/graphql";
import { useAction, useApi } from "../api/hooks";
import { line } from "../language/format";
import { type Terms, useT } from "../language/language";
import { Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Form, Select, TextArea } from "../ui/fields";
import { Badge } from "../ui/parts";
import { question } from "./question";

const STATUSES: Terms = {
  contacted: ["Contacted", "已联系"],
  declined: ["Declined", "已拒绝"],
  signed: ["Signed", "已签约"],
  none: ["None", "无"],
};

/** Gives, by a lab's id, what came of putting the present demand to it. */
export function useOutcomes() {
  const [t, demand] = [useT(), question.useValue()?.id];
  const outcomes = useApi(OutcomesDocument, demand ? { demand } : null).data?.data.outcomes;
  return (lab: string) => {
    const found = outcomes?.find((each) => each.lab === lab);
    return found && { ...found, text: line(t.term(STATUSES, found.status), found.note) };
  };
}

export function Outcome({ lab }: { lab: LabMatchFragment }) {
  const [t, asked, outcome] = [useT(), question.useValue(), useOutcomes()(lab.id)];
  const [draft, setDraft] = useState<{ status: string; note: string } | null>(null);
  const [add, record] = [
    useAction(AddDemandDocument, [StoredDemandsDocument]),
    useAction(RecordOutcomeDocument, [OutcomesDocument]),
  ];
  const saving = useMutation({
    async mutationFn() {
      if (!asked || !draft) return;
      const id = asked.id ?? (await add.mutateAsync({ description: asked.text })).data.addDemand;
      await record.mutateAsync({
        demand: id,
        lab: lab.id,
        status: draft.status,
        note: draft.note.trim() || null,
      });
      question.set({ ...asked, id });
      setDraft(null);
    },
  });
  return (
    <div className="row">
      {outcome && <Badge tone={outcome.status === "declined" ? "plain" : "good"}>{outcome.text}</Badge>}
      <button
        type="button"
        className="small"
        onClick={() => setDraft({ status: outcome?.status ?? "contacted", note: outcome?.note ?? "" })}
      >
        {t("Record the outcome", "记录对接结果")}
      </button>
      {draft && (
        <Drawer
          title={lab.name}
          lead={t(
            "The demand is stored with its outcome, for transfer officers alone.",
            "需求会与对接结果一同保存，仅技术转移专员可见。",
          )}
          onClose={() => setDraft(null)}
        >
          <Form onSubmit={saving.mutate}>
            <Select
              label={t("Outcome", "对接结果")}
              options={t.options(STATUSES)}
              value={draft.status}
              onChange={(status) => setDraft({ ...draft, status })}
            />
            <TextArea
              label={t("Note", "备注")}
              rows={3}
              value={draft.note}
              onChange={(note) => setDraft({ ...draft, note })}
            />
            <button type="submit" className="primary" disabled={saving.isPending}>
              {t("Save", "保存")}
            </button>
            <Failure error={saving.error} />
          </Form>
        </Drawer>
      )}
    </div>
  );
}
