import './lessons.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { kindOf } from '../../challenges/catalogue';
import { SCHOOL_MODE } from '../../challenges/modes';
import { CRAFTS } from '../../crafts/list';
import { Button, Menu } from '../parts';
import { CraftPicture } from '../pictures/craft-picture';
import type { ScreenProps } from '../props';
import { BackButton } from './buttons';

/** A tab for each craft. Looking at one chooses nothing. */
export function Lessons({ screen: { craft: shown }, ...ui }: ScreenProps<'lessons'>): JSX.Element {
  const { send } = ui;
  const list = useRef<HTMLDivElement>(null);
  const focusList = (): void => list.current?.querySelector('button')?.focus();
  useLayoutEffect(focusList, []);
  // A tab opens as the focus comes to it, so a press on the open one goes on to its lessons.
  const press = (craft: string): void => (craft === shown ? focusList() : send('showLessons', craft));
  const { mode, label, lessons = [] } = kindOf({ mode: SCHOOL_MODE, craft: shown });
  return (
    <Menu name="page settings lessons" label={label}>
      <header>
        <h1>{label}</h1>
        <BackButton {...ui} />
      </header>
      <nav class="tabs" aria-label="Craft">
        {CRAFTS.map((craft) => (
          <button key={craft.name} type="button" aria-current={craft.name === shown} onClick={() => press(craft.name)}>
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
