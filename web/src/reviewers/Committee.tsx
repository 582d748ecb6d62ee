import { useState } from "react";
import { type Terms, useT } from "../language/language";
import { Drawer } from "../ui/Drawer";
import { AllConflicts } from "./Conflicts";
import { Unsettled } from "./WhoIsWho";

const CHECKS: Terms = { conflicts: ["Conflicts", "利益冲突"] };

/** What a chair checks before assigning, each in a drawer. */
export function Committee({ conference }: { conference: string }) {
  const t = useT();
  const [open, setOpen] = useState<string>();
  return (
    <>
      <div className="row">
        {t.options(CHECKS).map(([check, title]) => (
          <button key={check} type="button" className="small" onClick={() => setOpen(check)}>
            {title}
          </button>
        ))}
      </div>
      <Unsettled conference={conference} />
      {open && (
        <Drawer title={t.term(CHECKS, open)} onClose={() => setOpen(undefined)}>
          <AllConflicts conference={conference} />
        </Drawer>
      )}
    </>
  );
}
