// What several screens share.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasStarts } from '../../app/choice';
import { pointsText } from '../../app/wording';
import { CRAFTS } from '../../crafts/list';
import { STARTS, type StartKind } from '../../sim/start';
import { LONGEST_LINK } from '../../storage/run-fragment';
import { WEATHERS, type Weather } from '../../world/weather/weathers';
import { Button } from '../parts';
import { toggleFullscreen } from '../platform';
import type { UiProps } from '../props';
import { Options, type OptionsProps, tied } from '../settings/fields';

const START_LABELS: Record<StartKind, string> = { air: 'In the air', runway: 'Runway', final: 'On final' };

/** The screen's main action, marked with the key that does the same. */
export function MainButton({ frame, send, hint }: UiProps & { hint?: string }): JSX.Element | null {
  const { main } = frame.rules;
  if (!main) return null;
  return (
    <Button isPrimary hint={hint ?? frame.input.device.menuKey('confirm')} onPress={() => send(...main.command)}>
      {main.label}
    </Button>
  );
}

export function BackButton({ frame, send, label = 'Back' }: UiProps & { label?: string }): JSX.Element | null {
  const { back } = frame.rules;
  if (!back) return null;
  return (
    <Button hint={frame.input.device.menuKey('back')} onPress={() => send(...back)}>
      {label}
    </Button>
  );
}

export function CommonButtons({ frame: { input, context }, send }: UiProps): JSX.Element {
  const unknown = input.controllers.all.find((controller) => controller.wantsSetUp(context));
  return (
    <>
      <Button onPress={() => send('open', 'help')}>Help</Button>
      <Button onPress={() => send('open', 'settings')}>Settings</Button>
      {document.fullscreenEnabled && (
        <Button onPress={() => toggleFullscreen(send)}>
          {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
        </Button>
      )}
      {unknown && (
        <Button hint={input.device.menuKey('setUp')} onPress={() => send('startWizard')}>
          Set up {unknown.name}
        </Button>
      )}
    </>
  );
}

export function CraftOptions({ frame: { choice, attempt }, send }: UiProps): JSX.Element {
  return (
    <>
      <Options
        label="Craft"
        options={CRAFTS.map(({ name, label }) => [name, label] as const)}
        value={choice.craft.name}
        onChange={(name) => send('chooseCraft', name)}
      />
      {hasStarts(choice) && attempt.kind.takesStart && (
        <Options
          label="Start"
          options={STARTS.map((start) => [start, START_LABELS[start]] as const)}
          value={choice.start}
          onChange={(start) => send('chooseStart', start)}
        />
      )}
    </>
  );
}

const WEATHER_OPTIONS = WEATHERS.map((weather) => [weather, weather[0].toUpperCase() + weather.slice(1)] as const);

export function WeatherOptions(props: Pick<OptionsProps<Weather>, 'value' | 'onChange' | 'note'>): JSX.Element {
  return <Options label="Weather" options={WEATHER_OPTIONS} {...props} />;
}

/** It is left out on a small screen, where Settings has it. */
export function QuickWeather(ui: UiProps): JSX.Element {
  return (
    <div class="quick-weather">
      <WeatherOptions {...tied(ui, 'weather')} />
    </div>
  );
}

interface LinkBoxProps extends Pick<UiProps, 'frame'> {
  /** What the link must be of. Once that has changed, the box goes. */
  readonly of: unknown;
  /** Saves the same as a file, where its link is long. */
  readonly onSave?: () => void;
}

/** The link just made, in a box that it can be copied from. */
export function LinkBox({ frame: { link }, of, onSave }: LinkBoxProps): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [link]);
  if (!link || link.of !== of) return null;
  const isLong = link.address.length > LONGEST_LINK;
  const copied = isLong ? 'The link is copied.' : 'The link is copied. Paste it anywhere.';
  const warning = `It has ${pointsText(link.address.length)} characters, which is more than some chats take.`;
  return (
    <div ref={box} class="link-box">
      <p role="status">
        {link.isCopied ? copied : 'Copy this link.'} {isLong && warning}
      </p>
      <input
        type="text"
        readOnly
        aria-label="The link"
        value={link.address}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {isLong && onSave && <Button onPress={onSave}>Save it as a file to send</Button>}
    </div>
  );
}
