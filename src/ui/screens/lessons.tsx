import './lessons.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { kindOf } from '../../challenges/catalogue';
import { SCHOOL_MODE } from '../../challenges/modes';
import { CRAFTS } from '../../crafts/list';
import { Button, Menu } from '../parts';
import { CraftPicture } from '../pictures/craft-picture';
import type { UiProps } from '../props';
import { BackButton } from './buttons';

/** A tab for each craft. Looking at one chooses nothing. */
export function Lessons(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const [shown, show] = useState(frame.choice.craft.name);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  const { mode, label, lessons = [] } = kindOf({ mode: SCHOOL_MODE, craft: shown });
  return (
    <Menu name="page settings lessons" label={label}>
      <header>
        <h1>{label}</h1>
        <BackButton {...ui} />
      </header>
      <nav class="tabs" aria-label="Craft">
        {CRAFTS.map((craft) => (
          <button key={craft.name} type="button" aria-current={craft.name === shown} onClick={() => show(craft.name)}>
            <CraftPicture craft={craft} />
            {craft.label}
          </button>
        ))}
      </nav>
      <div ref={list} class="scroller">
        {lessons.map(({ name, blurb }, i) => (
          <Button key={name} line={blurb} onPress={() => send('startDetour', mode, i + 1, shown)}>
            {`${i + 1}. ${name}`}
          </Button>
        ))}
      </div>
    </Menu>
  );
}
