import './record-filters.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { passes } from '../../app/logbook/figures';
import type { Filter, RecordList } from '../../app/sharing/record-list';
import { capitalised } from '../../app/wording';
import { allModes, kindsFor } from '../../challenges/catalogue';
import { CAREER_MODE } from '../../challenges/modes';
import { counted } from '../../core/counted';
import { MEDALS } from '../../courses/medals';
import { CRAFT_NAMES } from '../../crafts/catalogue';
import { CRAFTS } from '../../crafts/list';
import { LANDS } from '../../world/lands';
import type { UiProps } from '../props';

type Facet = keyof Filter;

const FACETS: readonly Facet[] = ['mode', 'craft', 'land', 'medal'];

function choicesOf(facet: Facet): readonly string[] {
  if (facet !== 'mode') return { craft: CRAFT_NAMES, land: LANDS, medal: [...MEDALS, 'none'] }[facet];
  const contests = CRAFTS.flatMap(kindsFor).filter(({ contest }) => contest);
  return allModes().filter((mode) => mode === CAREER_MODE || contests.some((kind) => kind.mode === mode));
}

/** Says that some medals are still to come. */
export function JudgeNote({ frame }: UiProps): JSX.Element | null {
  const due = frame.logbook.pages?.judge.due.size;
  return due ? <p class="note judge-note">Working out the medals of {counted(due, 'older record')}…</p> : null;
}

/** A button for each thing that the list can be narrowed by, which opens a row of its choices. */
export function RecordFilters({ frame, list }: Pick<UiProps, 'frame'> & { list: RecordList }): JSX.Element {
  const { ledger, records } = frame.progress;
  const { filter } = list;
  const [open, setOpen] = useState<Facet>();
  const bar = useRef<HTMLDivElement>(null);
  const narrow = (to: Filter): void => void list.narrow(to, (key) => passes(to, key, ledger));
  // Medals may still be coming in.
  useLayoutEffect(() => {
    if (filter.medal) narrow(filter);
  }, [ledger.revision]);

  function choose(facet: Facet, choice?: string): void {
    narrow({ ...filter, [facet]: choice });
    setOpen(undefined);
    bar.current?.querySelectorAll('button')[FACETS.indexOf(facet)].focus();
  }

  const isNarrowed = Object.values(filter).some(Boolean);
  return (
    <div class="record-filters">
      <div ref={bar} class="options">
        {FACETS.map((facet) => (
          <button
            key={facet}
            type="button"
            class={filter[facet] && 'is-set'}
            aria-expanded={open === facet}
            onClick={() => setOpen(open === facet ? undefined : facet)}
          >
            {filter[facet] ? `${capitalised(facet)}: ${filter[facet]}` : `Any ${facet}`}
          </button>
        ))}
        <span role="status">
          {isNarrowed ? `${list.matches} of ${records.keys.length}` : counted(list.matches, 'record')}
        </span>
      </div>
      {open && (
        <div class="options filter-choices">
          {[undefined, ...choicesOf(open)].map((choice) => (
            <button
              key={choice}
              type="button"
              aria-pressed={filter[open] === choice}
              onClick={() => choose(open, choice)}
            >
              {capitalised(choice ?? 'any')}
            </button>
          ))}
        </div>
      )}
      {isNarrowed && list.matches === 0 && <p class="tip">No record fits all of that yet.</p>}
    </div>
  );
}
