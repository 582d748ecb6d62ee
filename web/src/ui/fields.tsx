import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useDebouncedCallback } from "use-debounce";
import { useAddress } from "../address";

type Labelled<Value> = { label: string; hint?: string; value: Value; onChange: (value: Value) => void };
type Props<Tag extends "input" | "textarea" | "select"> = Labelled<string> &
  Omit<ComponentProps<Tag>, "value" | "onChange">;
export type Options = readonly (readonly [value: string, text: string])[];

export const TYPING_MILLISECONDS = 300;

export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Gives the props that tie a control to its label and hint, and a function that puts it between them. */
function useField({ label, hint, value, onChange }: Labelled<string>) {
  const id = useId();
  const props = {
    id,
    value,
    "aria-describedby": hint && `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  const frame = (control: ReactNode) => (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
  return [props, frame] as const;
}

export function Input({ label, hint, value, onChange, ...rest }: Props<"input">) {
  const [props, frame] = useField({ label, hint, value, onChange });
  return frame(<input autoComplete="off" {...rest} {...props} />);
}

/** No spell checker reads it, as some send the text away. */
export function TextArea({ label, hint, value, onChange, ...rest }: Props<"textarea">) {
  const [props, frame] = useField({ label, hint, value, onChange });
  return frame(<textarea autoComplete="off" spellCheck={false} {...rest} {...props} />);
}

export function Select({
  label,
  hint,
  value,
  onChange,
  options,
  ...rest
}: Props<"select"> & { options: Options }) {
  const [props, frame] = useField({ label, hint, value, onChange });
  return frame(
    <select {...rest} {...props}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>,
  );
}

export function Check({ label, value, onChange, disabled }: Labelled<boolean> & { disabled?: boolean }) {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}

export function Checks({ label, value, onChange, options }: Labelled<string[]> & { options: Options }) {
  return (
    <fieldset>
      <legend>{label}</legend>
      {options.map(([key, text]) => (
        <Check
          key={key}
          label={text}
          value={value.includes(key)}
          onChange={() => onChange(toggled(value, key))}
        />
      ))}
    </fieldset>
  );
}

const toggled = (keys: readonly string[], key: string) =>
  keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key];

type Live<Given> = Omit<Given, "value" | "onChange"> & { name: string };

// The three below keep their value in the address, under `name`.

export function LiveInput({ name, ...rest }: Live<Props<"input">>) {
  const address = useAddress();
  const [typed, setTyped] = useState<string | null>(null);
  const settle = useDebouncedCallback((text: string) => {
    address.replace({ [name]: text });
    setTyped(null);
  }, TYPING_MILLISECONDS);
  const type = (text: string) => {
    setTyped(text);
    settle(text);
  };
  return <Input {...rest} value={typed ?? address.text(name)} onChange={type} />;
}

export function LiveSelect({ name, ...rest }: Live<Props<"select">> & { options: Options }) {
  const address = useAddress();
  return (
    <Select {...rest} value={address.text(name)} onChange={(value) => address.replace({ [name]: value })} />
  );
}

export function LiveCheck({ name, label }: { name: string; label: string }) {
  const address = useAddress();
  return (
    <Check label={label} value={!!address.text(name)} onChange={(on) => address.replace({ [name]: on })} />
  );
}
