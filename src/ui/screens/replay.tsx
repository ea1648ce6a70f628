import type { JSX } from 'preact';
import { resultText, timeText } from '../../app/wording';
import { REPLAY_SPEEDS } from '../../challenges/replay';
import { Button, Menu } from '../parts';
import type { ScreenProps } from '../props';
import { Options, Slider } from '../settings/fields';
import { BackButton, MainButton } from './buttons';

/** In seconds, for one press of a key or a pad. */
const SCRUB_STEP = 0.5;

const VIEW_LABELS = { auto: 'auto', cockpit: 'cockpit', chase: 'chase', flyby: 'fly-by', orbit: 'orbit' } as const;

export function ReplayBar({ screen: { replay }, ...ui }: ScreenProps<'replay'>): JSX.Element {
  const { frame, send } = ui;
  return (
    <Menu name="strip replay" label="Replay">
      <div class="buttons">
        <MainButton {...ui} />
        <Button hint={frame.input.device.menuKey('view')} onPress={() => send('nextView')}>
          View: {VIEW_LABELS[frame.camera.watching]}
        </Button>
        <Button onPress={() => send('openPhoto')}>Photo</Button>
        <BackButton {...ui} />
        <Options
          label="Speed"
          options={REPLAY_SPEEDS.map((speed) => [speed, `${speed}×`] as const)}
          value={replay.speed}
          onChange={(speed) => replay.setSpeed(speed)}
        />
      </div>
      <Slider
        label={`Run of ${resultText(replay.run)}`}
        range={{ min: 0, max: Math.ceil(replay.duration / SCRUB_STEP) * SCRUB_STEP }}
        step={SCRUB_STEP}
        value={replay.time}
        format={(time) => timeText(time, 1)}
        onChange={(time) => replay.seek(time)}
      />
    </Menu>
  );
}
