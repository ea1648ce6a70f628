import './liveries.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../app/logbook/wardrobe';
import type { Craft } from '../../crafts/craft';
import type { LiveryDesign } from '../../crafts/liveries';
import type { Coat } from '../../crafts/model';
import { DARK } from '../../crafts/paint';
import { CraftPicture } from '../pictures/craft-picture';
import type { UiProps } from '../props';

/** Its base, trim and accent, or the craft's own. */
function stripesOf({ coats }: LiveryDesign, { model }: Craft): string {
  const own = (coat: Coat): number =>
    Number(Object.entries(model.coats ?? {}).find(([, is]) => is === coat)?.[0] ?? DARK);
  const [base, trim, accent] = (['base', 'trim', 'accent'] as const).map(
    (coat) => `#${(coats?.[coat] ?? own(coat)).toString(16).padStart(6, '0')}`,
  );
  return `linear-gradient(135deg, ${base} 52%, ${accent} 0 66%, ${trim} 0)`;
}

function howToEarn({ asks, have }: Standing): string {
  return `Earn it with ${asks}. You have ${have}.`;
}

function Swatch({ frame, send, standing }: UiProps & { standing: Standing }): JSX.Element {
  const { design, isEarned, asks, have, need } = standing;
  const isWorn = frame.logbook.pages?.wardrobe.worn === design;
  const state = isEarned ? 'Yours' : asks;
  return (
    <button
      type="button"
      class={isEarned ? 'livery' : 'livery livery-locked'}
      aria-pressed={isWorn}
      onClick={() => (isEarned ? send('change', { livery: design.name }) : send('tell', howToEarn(standing)))}
    >
      <CraftPicture craft={frame.choice.craft} design={design} />
      <b>{design.label}</b>
      <small>{isWorn ? 'Worn' : state}</small>
      {!isEarned && <progress aria-label={`Locked: ${have} of ${need}`} value={have} max={need} />}
    </button>
  );
}

/** Every livery on the chosen craft, each with what earns it. */
export function LiveryGallery(ui: UiProps): JSX.Element {
  return (
    <fieldset class="liveries" aria-label="Livery">
      {ui.frame.logbook.pages?.wardrobe.standings.map((standing) => (
        <Swatch key={standing.design.name} {...ui} standing={standing} />
      ))}
    </fieldset>
  );
}

/** One row of small swatches, under a line about the one that is pointed at. Every craft wears the one that is picked. */
export function LiveryPicker({ frame: { logbook, choice }, send }: UiProps): JSX.Element | null {
  const [pointed, point] = useState<LiveryDesign>();
  const wardrobe = logbook.pages?.wardrobe;
  const named = wardrobe?.standings.find(({ design }) => design === (pointed ?? wardrobe.worn));
  if (!wardrobe || !named) return null;
  return (
    <fieldset class="livery-row" aria-label="Livery">
      <p aria-hidden="true">
        Livery: <b>{named.design.label}</b> {!named.isEarned && `· ${howToEarn(named)}`}
      </p>
      <div>
        {wardrobe.standings.map((standing) => {
          const { design, isEarned } = standing;
          return (
            <button
              key={design.name}
              type="button"
              class={isEarned ? 'livery' : 'livery livery-locked'}
              aria-label={isEarned ? design.label : `${design.label}, locked. ${howToEarn(standing)}`}
              aria-pressed={wardrobe.worn === design}
              onClick={() => (isEarned ? send('change', { livery: design.name }) : point(design))}
              onFocus={() => point(design)}
              onBlur={() => point(undefined)}
              onMouseEnter={() => point(design)}
              onMouseLeave={() => point(undefined)}
            >
              <span style={{ background: stripesOf(design, choice.craft) }} />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** For the results: what that flight has earned. */
export function LiveryEarned({ frame: { logbook, attempt }, send }: UiProps): JSX.Element | null {
  const wardrobe = logbook.pages?.wardrobe;
  if (wardrobe?.latest?.attempt !== attempt) return null;
  const wear = ({ name }: LiveryDesign): void => {
    send('change', { livery: name });
    // So that the next press of the confirm key goes on.
    document.querySelector<HTMLElement>('.menu .primary')?.focus();
  };
  return (
    <>
      {wardrobe.latest.earned.map((design) => (
        <div key={design.name} class="livery-earned">
          <CraftPicture craft={attempt.player.craft} design={design} />
          <p role="status">
            <small>New livery</small>
            <b>{design.label}</b>
          </p>
          <button type="button" aria-pressed={wardrobe.worn === design} onClick={() => wear(design)}>
            {wardrobe.worn === design ? 'Worn ✓' : 'Wear it'}
          </button>
        </div>
      ))}
    </>
  );
}
