import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';

const PROMPTS = { idle: 'Close the throttle to start', opening: 'Raise the throttle to half' } as const;

/** A craft that hovers and will not answer looks broken, so this shows even with the HUD hidden. */
export function ThrottlePrompt({ frame: { input, attempt, phase } }: { frame: Frame }): JSX.Element {
  const { awaits } = input.mixer.throttle;
  const isWaiting = awaits && phase === 'flying' && !attempt.status.isWatched;
  return (
    <p class="warning awaited" role="status">
      {isWaiting ? PROMPTS[awaits] : ''}
    </p>
  );
}
