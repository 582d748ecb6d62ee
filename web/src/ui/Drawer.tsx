import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useT } from "../language/language";

type Props = { title: string; lead?: string; onClose: () => void; children: ReactNode };

/** A panel over the view. The browser keeps the focus in it, closes it on Escape and hands the focus back. */
export function Drawer({ title, lead, onClose, children }: Props) {
  const t = useT();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog className="drawer" ref={dialog} aria-label={title} closedby="any" onClose={onClose}>
      <div className="stack wide">
        <div className="row spread top">
          <div>
            <h2>{title}</h2>
            {lead && <p className="muted">{lead}</p>}
          </div>
          <button type="button" title={t("Close", "关闭")} onClick={() => dialog.current?.close()}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
