import { useState } from "react";
import { DoNotInviteDocument, RecordInvitationDocument } from "../api/generated/graphql";
import { useAction } from "../api/hooks";
import { useT } from "../language/language";
import { Failure } from "../ui/Await";
import { Drawer } from "../ui/Drawer";
import { Form, Input, Select } from "../ui/fields";
import { OF_POOLS, STATUSES } from "./pool";

type Person = { pool: string; who: string; name: string; onClose: () => void };
type Invitation = {
  manuscript: string;
  status?: string | null;
  round?: number;
  onSaved?: (id: string) => void;
};

export function InvitationForm({ pool, who, name, onClose, onSaved, round, ...first }: Person & Invitation) {
  const [t, record] = [useT(), useAction(RecordInvitationDocument, OF_POOLS)];
  const [said, setSaid] = useState({
    manuscript: first.manuscript,
    status: first.status ?? "invited",
    due: "",
  });
  const field = (key: keyof typeof said) => ({
    value: said[key],
    onChange: (text: string) => setSaid({ ...said, [key]: text }),
  });
  // The saved change can move this person to another list, and this form goes with them.
  const submit = () =>
    record.mutateAsync({ pool, who, round, ...said, due: said.due || null }).then(
      () => {
        onSaved?.(said.manuscript);
        onClose();
      },
      () => {},
    );
  return (
    <Drawer
      title={name}
      lead={t("This keeps a record. It sends no message.", "此处只作记录，不会发送任何邮件。")}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Input label={t("Manuscript number", "稿件编号")} required {...field("manuscript")} />
        <Select label={t("Status", "状态")} options={t.options(STATUSES)} {...field("status")} />
        <Input label={t("Review due", "审回期限")} type="date" {...field("due")} />
        <button type="submit" className="primary" disabled={record.isPending}>
          {t("Save", "保存")}
        </button>
        <Failure error={record.error} />
      </Form>
    </Drawer>
  );
}

export function BarForm({ pool, who, name, onClose }: Person) {
  const [t, bar] = [useT(), useAction(DoNotInviteDocument, OF_POOLS)];
  const [reason, setReason] = useState("");
  return (
    <Drawer
      title={name}
      lead={t(
        "They are left out of every search for this journal, until you lift that under Pool.",
        "此人将不再出现在本刊的任何查找结果中，直到您在审稿人库中解除。",
      )}
      onClose={onClose}
    >
      <Form onSubmit={() => bar.mutate({ pool, who, reason, lift: false }, { onSuccess: onClose })}>
        <Input label={t("Reason", "原因")} value={reason} onChange={setReason} />
        <button type="submit" className="primary" disabled={bar.isPending}>
          {t("Save", "保存")}
        </button>
        <Failure error={bar.error} />
      </Form>
    </Drawer>
  );
}
