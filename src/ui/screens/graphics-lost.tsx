import type { JSX } from 'preact';
import { Button, Menu } from '../parts';

/** The picture is usually back by then, and until then a press meant for Resume must not reload. */
const SECONDS_TO_WAIT = 3;

export function GraphicsLost({ seconds }: { seconds: number }): JSX.Element {
  const isLate = seconds > SECONDS_TO_WAIT;
  return (
    <Menu key={isLate} name="page" label="The picture was lost">
      <h1>The picture was lost</h1>
      <p class="tip" role="alert">
        The browser took the graphics away from the game, as it may when memory runs short or a driver restarts. Your
        flight is paused, and goes on when they come back. Your records and settings are safe.
      </p>
      {isLate && (
        <Button isPrimary onPress={() => location.reload()}>
          Reload
        </Button>
      )}
    </Menu>
  );
}
