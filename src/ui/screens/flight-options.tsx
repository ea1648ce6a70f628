// What several screens share.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasStarts } from '../../app/choice';
import { capitalised, pointsText } from '../../app/wording';
import { STARTS, type StartKind } from '../../sim/start';
import { LONGEST_LINK } from '../../storage/run-fragment';
import { WEATHERS, type Weather } from '../../world/weather/weathers';
import { Button } from '../parts';
import type { UiProps } from '../props';
import { Options, type OptionsProps } from '../settings/fields';

export { BackButton, CommonButtons, MainButton } from './main-buttons';

const START_LABELS: Record<StartKind, string> = { air: 'In the air', runway: 'Runway', final: 'On final' };

export function StartOptions({ frame: { choice, attempt }, send }: UiProps): JSX.Element | null {
  if (!hasStarts(choice) || !attempt.kind.takesStart) return null;
  return (
    <Options
      label="Start"
      options={STARTS.map((start) => [start, START_LABELS[start]] as const)}
      value={choice.start}
      onChange={(start) => send('chooseStart', start)}
    />
  );
}

const WEATHER_OPTIONS = WEATHERS.map((weather) => [weather, capitalised(weather)] as const);

export function WeatherOptions(props: Pick<OptionsProps<Weather>, 'value' | 'onChange' | 'note'>): JSX.Element {
  return <Options label="Weather" options={WEATHER_OPTIONS} {...props} />;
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
