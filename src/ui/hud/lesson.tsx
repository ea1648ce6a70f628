import type { JSX } from 'preact';
import type { LessonName, School } from '../../game/modes/school';
import { type Guide, guideFor } from '../guide';
import type { ScreenProps } from '../shell';

const TASKS: Record<LessonName, readonly [task: string, ...keys: (keyof Guide['keys'])[]]> = {
  pitch: ['Move the nose up or down', 'pitch'],
  invert: ['Move the nose up or down', 'pitch'],
  turn: ['Turn left, and turn right. Centre it to fly straight', 'turn'],
  thrust: ['Hold thrust to fly forward', 'forward'],
  boost: ['Hold boost for full speed', 'boost'],
  stop: ['Let go to coast to a hover, or brake', 'reverse'],
  rise: ['Rise, sink or slide sideways', 'drift'],
  throttle: ['Open the throttle all the way. It stays where you leave it', 'forward'],
  gates: ['With thrust on, steer through eight blue gates', 'forward', 'turn'],
};

export function Lesson({ shell, school }: ScreenProps & { school: School }): JSX.Element {
  const { keys } = guideFor(shell);
  const [task, ...controls] = TASKS[school.lesson];
  return (
    <div class="scoreboard lesson" role="status">
      <span class="label">
        Step {Math.min(school.passed + 1, school.syllabus.length)} of {school.syllabus.length}
      </span>
      <strong>{task}</strong>
      <span class="keys">
        {controls
          .flatMap((what) => keys[what])
          .map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
      </span>
      <progress aria-label="This step" value={school.progress} />
      <small>Pause{keys.pause.length > 0 && ` (${keys.pause[0]})`} to skip or leave</small>
    </div>
  );
}
