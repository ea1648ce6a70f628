import type { ComponentChildren, JSX } from 'preact';

export interface Card<T> {
  readonly value: T;
  readonly name: string;
  readonly line?: string;
  readonly picture: ComponentChildren;
}

interface CardsProps<T> {
  readonly label: string;
  readonly cards: readonly Card<T>[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
}

/** One of several, picked from pictures. */
export function Cards<T>({ label, cards, value: chosen, onChange }: CardsProps<T>): JSX.Element {
  return (
    <fieldset class="cards" aria-label={label}>
      {cards.map(({ value, name, line, picture }) => (
        <button
          key={name}
          type="button"
          aria-description={line}
          aria-pressed={value === chosen}
          onClick={() => onChange(value)}
        >
          <span class="art">{picture}</span>
          <strong>{name}</strong> {line && <small aria-hidden="true">{line}</small>}
        </button>
      ))}
    </fieldset>
  );
}
