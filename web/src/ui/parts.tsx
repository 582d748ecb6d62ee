import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "react-router";
import { useAddress } from "../address";
import { type Terms, useT } from "../language/language";
import { Message } from "../language/Message";

export type Tone = "plain" | "good" | "warn" | "bad";
type Titled = { title: string; lead?: ReactNode; actions?: ReactNode; children?: ReactNode };

export function Page({ title, lead, actions, children }: Titled) {
  useEffect(() => {
    document.title = `${title} · Collegium`;
  }, [title]);
  return (
    <div className="stack wide">
      <Heading lead={lead} actions={actions}>
        <h1>{title}</h1>
      </Heading>
      {children}
    </div>
  );
}

export function Card({ title, lead, actions, children }: Titled) {
  return (
    <section className="card stack" aria-label={title}>
      <Heading lead={lead} actions={actions}>
        <h2>{title}</h2>
      </Heading>
      {children}
    </section>
  );
}

function Heading({ lead, actions, children }: Omit<Titled, "title">) {
  return (
    <div className="heading">
      <div>
        {children}
        {lead && <p className="muted">{lead}</p>}
      </div>
      {actions && <div className="row end">{actions}</div>}
    </div>
  );
}

export function Empty({ title, children }: Pick<Titled, "title" | "children">) {
  return (
    <div className="empty">
      <b>{title}</b>
      {children && <p>{children}</p>}
    </div>
  );
}

const ICONS = { plain: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({ tone = "plain", actions, children }: { tone?: Tone } & Omit<Titled, "title">) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

const WARNINGS_SHOWN = 2;

export function Warnings({ texts }: { texts: readonly string[] }) {
  const t = useT();
  const all = [...new Set(texts)].map((text) => (
    <p key={text}>
      <Message text={text} />
    </p>
  ));
  if (!all.length) return null;
  if (all.length <= WARNINGS_SHOWN) return <Notice tone="warn">{all}</Notice>;
  return (
    <Notice tone="warn">
      <details>
        <summary>{t(`${all.length} things to check`, `有 ${all.length} 项需要留意`)}</summary>
        <div className="stack tight">{all}</div>
      </details>
    </Notice>
  );
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Chips({ label, items }: { label: string; items: readonly string[] }) {
  if (!items.length) return null;
  return (
    <p className="chips">
      <span className="muted">{label}</span>
      {[...new Set(items)].map((item) => (
        <Badge key={item}>{item}</Badge>
      ))}
    </p>
  );
}

/** A figure beside a bar whose length is `share`, from 0 to 1. */
export function Meter({ share, children }: { share: number; children: ReactNode }) {
  return (
    <span className="meter">
      <span className="track">
        <span style={{ width: `${100 * Math.min(Math.max(share, 0), 1)}%` }} />
      </span>
      <b>{children}</b>
    </span>
  );
}

export type Fact = readonly [name: string, value: ReactNode];

/** Those without a value are left out. */
export function Facts({ facts, tiles }: { facts: readonly Fact[]; tiles?: boolean }) {
  const known = facts.filter(([, value]) => value || value === 0);
  if (!known.length) return null;
  return (
    <dl className={tiles ? "tiles" : "facts"}>
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The address names the tab that is open. By default it is the first. */
export function Tabs({ names, panes }: { names: Terms; panes: Record<string, ReactNode> }) {
  const [t, address] = [useT(), useAddress()];
  const tabs = Object.keys(names);
  const open = tabs.find((tab) => tab === address.text("tab")) ?? tabs[0] ?? "";
  return (
    <>
      <nav className="tabs" aria-label={t("Sections", "栏目")}>
        {tabs.map((tab) => (
          <Link key={tab} to={address.link({ tab })} aria-current={tab === open || undefined}>
            {t.term(names, tab)}
          </Link>
        ))}
      </nav>
      {panes[open]}
    </>
  );
}
