import { useSyncExternalStore } from "react";

/** A value that outlives the views that show it. It is in memory only, unless `onChange` saves it. */
export function store<T>(value: T, onChange?: (value: T) => void) {
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    value: () => value,
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: T) {
      value = next;
      onChange?.(next);
      for (const listener of listeners) listener();
    },
  };
}

/** A choice that this browser remembers, and that the page's root element shows as `attribute`. */
export function preference<T extends string>(attribute: string, choices: readonly T[], usual: T) {
  const key = `collegium:${attribute}`;
  const first = choices.find((each) => each === localStorage.getItem(key)) ?? usual;
  document.documentElement.setAttribute(attribute, first);
  return store(first, (choice) => {
    document.documentElement.setAttribute(attribute, choice);
    localStorage.setItem(key, choice);
  });
}
