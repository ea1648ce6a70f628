import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Span } from '../../storage/rates/saved';

/** How a whole number is shown: times `step`, with so many decimals. */
export interface Unit {
  readonly step: number;
  readonly decimals: number;
}

interface NumberBoxProps {
  readonly label: string;
  readonly span: Span;
  readonly unit: Unit;
  readonly value: number;
  readonly onChange: (value: number) => void;
  /** With no words, the last complaint is withdrawn. */
  readonly onComplain: (words?: string) => void;
}

/** Each keystroke takes effect. While what is typed is out of range, the value is what it was before the typing began. */
export function NumberBox({ label, span, unit, value, onChange, onComplain }: NumberBoxProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; before: number; isBad: boolean }>();
  const shown = (whole: number): string => (whole * unit.step).toFixed(unit.decimals);
  const [least, most] = span.map(shown);
  const type = ({ value: text, valueAsNumber: typed }: HTMLInputElement): void => {
    const before = draft?.before ?? value;
    const isBad = !(typed >= Number(least) && typed <= Number(most));
    setDraft({ text, before, isBad });
    onChange(isBad ? before : Math.round(typed / unit.step));
    onComplain(isBad ? `${label} must be from ${least} to ${most}. It stays at ${shown(before)}.` : undefined);
  };
  return (
    <input
      type="number"
      inputMode={unit.decimals > 0 ? 'decimal' : 'numeric'}
      min={least}
      max={most}
      step={unit.step}
      value={draft?.text ?? shown(value)}
      aria-label={label}
      aria-invalid={draft?.isBad}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget)}
      onChange={() => setDraft(undefined)}
      onBlur={() => setDraft(undefined)}
    />
  );
}
