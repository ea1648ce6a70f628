import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import type { Lesson } from '../../challenges/status';
import { guideFor } from '../guide';
import { wordsOf } from './words';

export function LessonBoard({ frame, lesson }: { frame: Frame; lesson: Lesson }): JSX.Element {
  const { keys } = guideFor(frame);
  const { number, count, task, tip, controls, progress } = lesson;
  return (
    <div class={controls ? 'scoreboard lesson' : 'scoreboard lesson coached'} role="status">
      <span class="label">
        Step {number} of {count}
      </span>
      <strong>{wordsOf(task, frame)}</strong>
      {tip && <span class="tip-now">{wordsOf(tip, frame)}</span>}
      {controls && (
        <>
          <span class="keys">
            {controls
              .flatMap((what) => keys[what])
              .map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
          </span>
          <progress aria-label="This step" value={progress} />
          <small>Pause{keys.pause.length > 0 && ` (${keys.pause[0]})`} to skip or leave</small>
        </>
      )}
    </div>
  );
}
