import './logbook.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Dailies, dailiesIn, type MedalCounts, type Tally, talliesIn } from '../../app/logbook/figures';
import { distanceText, durationText } from '../../app/logbook/wording';
import { pointsText } from '../../app/wording';
import { counted } from '../../core/counted';
import { MEDALS } from '../../courses/medals';
import { CRAFTS } from '../../crafts/list';
import { LIVERIES } from '../../crafts/liveries';
import { LANDS } from '../../world/lands';
import { Button, Menu } from '../parts';
import { CraftPicture } from '../pictures/craft-picture';
import { Scenery } from '../pictures/scenery';
import type { UiProps } from '../props';
import { BackButton } from './buttons';
import { LiveryGallery } from './liveries';
import { JudgeNote } from './record-filters';

const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'narrow', timeZone: 'UTC' });

const totalOf = ({ gold, silver, bronze }: MedalCounts): number => gold + silver + bronze;

/** It takes the focus, so that a pad or the arrow keys can scroll to it. */
function Card({ name, label, children }: { name: string; label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section class={`log-card ${name}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

function Totals({ frame: { settings, progress }, all }: UiProps & { all: Tally }): JSX.Element {
  const chain = progress.ledger.get('chain');
  const totals = [
    [all.seconds, durationText(all.seconds), 'flown', 'Take off'],
    [all.metres, distanceText(all.metres, settings.units), 'travelled', 'Pick a horizon'],
    [all.landings, pointsText(all.landings), all.landings === 1 ? 'landing' : 'landings', 'Any roof will do'],
    [all.places, pointsText(all.places), all.places === 1 ? 'place seen' : 'places seen', 'Visit a landmark'],
    [all.cubes, pointsText(all.cubes), all.cubes === 1 ? 'hidden cube' : 'hidden cubes', 'Look in tight places'],
    [chain, pointsText(chain), 'best chain', 'Link stunts together'],
  ] as const;
  return (
    <Card name="log-totals" label="Totals">
      {totals.map(([amount, text, what, invitation]) => (
        <p key={invitation} class={amount > 0 ? undefined : 'is-empty'}>
          <strong>{text}</strong> {what} {amount === 0 && <small>{invitation}</small>}
        </p>
      ))}
    </Card>
  );
}

function DailyRun({ frame, send, dailies }: UiProps & { dailies: Dailies }): JSX.Element {
  const { present, longest, total, days } = dailies;
  const isTodayFlown = days[days.length - 1].isFlown;
  return (
    <div class="log-daily">
      <p>
        <strong>{present > 0 ? `${counted(present, 'day')} in a row` : 'Start a run of days'}</strong>
        <small>
          {total > 0 ? `Longest ${longest} · ${counted(total, 'daily race')} in all` : 'There is a new race every day'}
        </small>
      </p>
      <ol aria-hidden="true" translate={false}>
        {days.map(({ date, isFlown }) => (
          <li key={date.getTime()} class={isFlown ? 'is-flown' : undefined}>
            {WEEKDAY.format(date)}
          </li>
        ))}
      </ol>
      {/* Over a paused flight it would end that flight. */}
      {!isTodayFlown && frame.phase === 'title' && <Button onPress={() => send('chooseDaily')}>Today’s race</Button>}
    </div>
  );
}

/** A mark for each stage of the career, and a count of each medal from the other contests. */
function Medals({ tally: { career, stages, contests } }: { tally: Tally }): JSX.Element {
  const won = MEDALS.flatMap((medal) => Array<string>(career[medal]).fill(medal));
  const spoken = MEDALS.map((medal) => `${career[medal]} ${medal}`).join(', ');
  return (
    <>
      <div class="log-line">
        <small>Career</small>
        <span class="log-pips" role="img" aria-label={`${spoken}, in ${counted(stages, 'stage')}`}>
          {Array.from({ length: stages }, (_, i) => (
            <i key={i} class={won[i]} />
          ))}
        </span>
      </div>
      <div class="log-line">
        <small>Contests</small>
        <Counts counts={contests} />
      </div>
    </>
  );
}

function Counts({ counts }: { counts: MedalCounts }): JSX.Element {
  return (
    <span class="log-counts">
      {MEDALS.map((medal) => (
        <span
          key={medal}
          class={counts[medal] > 0 ? `medal ${medal}` : 'medal'}
          role="img"
          aria-label={`${counts[medal]} ${medal}`}
        >
          {counts[medal]}
        </span>
      ))}
    </span>
  );
}

export function LogbookScreen(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { ledger } = frame.progress;
  const wardrobe = frame.logbook.pages?.wardrobe;
  const { all, lands, crafts, dailies } = useMemo(() => {
    const tallyOf = talliesIn(ledger);
    return {
      all: tallyOf(),
      lands: LANDS.map((land) => ({ land, tally: tallyOf({ land }) })),
      crafts: CRAFTS.map((craft) => ({ craft, tally: tallyOf({ craft: craft.name }) })),
      dailies: dailiesIn(ledger),
    };
  }, [ledger.revision, new Date().getUTCDate()]);
  const owned = wardrobe?.standings.filter(({ isEarned }) => isEarned).length;
  return (
    <Menu name="page settings logbook" label="Logbook">
      <header>
        <h1>Logbook</h1>
        <BackButton {...ui} />
        <Button onPress={() => send('open', 'records')}>Records</Button>
      </header>
      <div class="scroller">
        {ledger.isUnreadable && (
          <div class="warning-box" role="alert">
            <p>Your saved logbook could not be read, so these figures may be low. Nothing has been deleted.</p>
            <Button onPress={() => frame.progress.load()}>Try again</Button>
          </div>
        )}
        <Totals {...ui} all={all} />
        <DailyRun {...ui} dailies={dailies} />
        <h2>
          Lands
          <small class="log-aside">
            {totalOf(all.career)} of {all.stages} career medals · {counted(totalOf(all.contests), 'contest medal')}
          </small>
        </h2>
        <JudgeNote {...ui} />
        <div class="log-cards">
          {lands.map(({ land, tally }) => (
            <Card key={land} name="log-land" label={land}>
              <Scenery land={land} />
              <h3>{land}</h3>
              <p>
                {tally.places + tally.cubes > 0
                  ? `${counted(tally.places, 'place')} · ${counted(tally.cubes, 'cube')}`
                  : 'Nothing found yet'}
              </p>
              <Medals tally={tally} />
            </Card>
          ))}
        </div>
        <h2>Crafts</h2>
        <div class="log-cards">
          {crafts.map(({ craft, tally }) => (
            <Card key={craft.name} name="log-craft" label={craft.label}>
              <CraftPicture craft={craft} design={wardrobe?.worn ?? LIVERIES[0]} />
              <h3>{craft.label}</h3>
              <p>
                {tally.seconds > 0
                  ? `${durationText(tally.seconds)} · ${distanceText(tally.metres, frame.settings.units)}`
                  : 'No time logged yet'}
                <br />
                {counted(tally.landings, 'landing')}
              </p>
              <Medals tally={tally} />
            </Card>
          ))}
        </div>
        <h2>
          Liveries <small class="log-aside">{owned && `${owned} of ${LIVERIES.length}`}</small>
        </h2>
        <LiveryGallery {...ui} />
      </div>
    </Menu>
  );
}
