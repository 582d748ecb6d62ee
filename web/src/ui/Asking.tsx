import { type ReactNode, useEffect, useRef } from "react";

type Props = { form: ReactNode; question: unknown; children: ReactNode };

/** A form beside its answer. On a phone the answer is below it, so a new `question` brings that into sight. */
export function Asking({ form, question, children }: Props) {
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = answer.current?.getBoundingClientRect().top ?? 0;
    if (question && (top < 0 || top > innerHeight / 2)) answer.current?.scrollIntoView();
  }, [question]);
  return (
    <div className="asking">
      <div className="stack wide">{form}</div>
      <div ref={answer}>{children}</div>
    </div>
  );
}
