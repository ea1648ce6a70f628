import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTooLong, type Reading, TOO_LONG } from '../../storage/rates/pasted';
import { Button } from '../parts';

interface Props {
  readonly reading?: Reading;
  readonly onText: (text: string) => void;
  readonly onRefuse: (refusal: string) => void;
}

export function PasteBox({ reading, onText, onRefuse }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (reading) report.current?.scrollIntoView({ block: 'nearest' });
  }, [reading]);
  // Laying out megabytes in the box would stall the page, so they never reach it.
  const guard = (event: Event, transfer: DataTransfer | null): void => {
    if (!isTooLong(transfer?.getData('text') ?? '')) return;
    event.preventDefault();
    onRefuse(TOO_LONG);
  };
  return (
    <div class="field paste">
      <textarea
        ref={box}
        rows={2}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-label="Paste a Betaflight diff or dump"
        placeholder="Paste a Betaflight diff or dump"
        onPaste={(event) => guard(event, event.clipboardData)}
        onDrop={(event) => guard(event, event.dataTransfer)}
      />
      <Button onPress={() => onText(box.current?.value ?? '')}>Use these rates</Button>
      <div ref={report} class="note" role="status">
        {reading && 'refusal' in reading && <p class="conflict">{reading.refusal} Nothing was changed.</p>}
        {reading && 'notes' in reading && reading.notes.map((note) => <p key={note}>{note}</p>)}
      </div>
    </div>
  );
}
