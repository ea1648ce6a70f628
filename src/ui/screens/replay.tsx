import type { JSX } from 'preact';
import { REPLAY_SPEEDS, type Replay } from '../../game/replay';
import { Button, Menu } from '../parts';
import { Choice, Slider } from '../settings/fields';
import type { ScreenProps } from '../shell';
import { resultText, timeText } from '../wording';
import { BackButton } from './buttons';

/** In seconds, for one press of a key or a pad. */
const SCRUB_STEP = 0.5;

const VIEW_LABELS = { auto: 'auto', cockpit: 'cockpit', chase: 'chase', flyby: 'fly-by', orbit: 'orbit' } as const;

export function ReplayBar({ shell, replay }: ScreenProps & { replay: Replay }): JSX.Element {
  const { device } = shell.input;
  return (
    <Menu name="strip replay" label="Replay">
      <div class="buttons">
        <Button isPrimary hint={device.menuKey('confirm')} onPress={() => replay.toggle()}>
          {replay.isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button hint={device.menuKey('view')} onPress={() => shell.viewing.nextView()}>
          View: {VIEW_LABELS[shell.director.watching]}
        </Button>
        <Button onPress={() => shell.viewing.openPhoto()}>Photo</Button>
        <BackButton shell={shell} />
        <Choice
          label="Speed"
          options={REPLAY_SPEEDS.map((speed) => [speed, `${speed}×`] as const)}
          value={replay.speed}
          onChange={(speed) => Object.assign(replay, { speed })}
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
