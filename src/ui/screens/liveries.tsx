import './liveries.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Standing } from '../../app/logbook/wardrobe';
import type { Craft } from '../../crafts/craft';
import { type LiveryDesign, liveryOf } from '../../crafts/liveries';
import type { UiProps } from '../props';
import { DRAWING, drawingOf } from './craft-drawing';

export function PaintedCraft({ craft, design }: { craft: Craft; design: LiveryDesign }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.putImageData(drawingOf(craft.model, liveryOf(design)), 0, 0);
  }, [craft, design]);
  return <canvas ref={canvas} class="painted-craft" {...DRAWING} />;
}

function Swatch({ frame, send, standing }: UiProps & { standing: Standing }): JSX.Element {
  const { design, isEarned, asks, have, need } = standing;
  const isWorn = frame.logbook.pages?.wardrobe.worn === design;
  const howToEarn = `Earn ${design.label} with ${asks}. You have ${have}.`;
  return (
    <button
      type="button"
      class={isEarned ? 'livery' : 'livery livery-locked'}
      aria-pressed={isWorn}
      onClick={() => (isEarned ? send('change', { livery: design.name }) : send('tell', howToEarn))}
    >
      <PaintedCraft craft={frame.choice.craft} design={design} />
      <b>{design.label}</b>
      <small>{isWorn ? 'Worn' : isEarned ? 'Yours' : asks}</small>
      {!isEarned && <progress aria-label={`Locked: ${have} of ${need}`} value={have} max={need} />}
    </button>
  );
}

/** Picks the paint that every craft wears, and shows each on the chosen one. */
export function LiveryPicker(ui: UiProps): JSX.Element | null {
  const standings = ui.frame.logbook.pages?.wardrobe.standings;
  if (!standings) return null;
  return (
    <fieldset class="liveries" aria-label="Livery">
      {standings.map((standing) => (
        <Swatch key={standing.design.name} {...ui} standing={standing} />
      ))}
    </fieldset>
  );
}

/** For the results: what that flight has earned. */
export function LiveryEarned({ frame: { logbook, attempt }, send }: UiProps): JSX.Element | null {
  const wardrobe = logbook.pages?.wardrobe;
  if (wardrobe?.latest?.attempt !== attempt) return null;
  return (
    <>
      {wardrobe.latest.earned.map((design) => (
        <div key={design.name} class="livery-earned">
          <PaintedCraft craft={attempt.player.craft} design={design} />
          <p role="status">
            <small>New livery</small>
            <b>{design.label}</b>
          </p>
          <button
            type="button"
            aria-pressed={wardrobe.worn === design}
            onClick={() => send('change', { livery: design.name })}
          >
            {wardrobe.worn === design ? 'Worn ✓' : 'Wear it'}
          </button>
        </div>
      ))}
    </>
  );
}
