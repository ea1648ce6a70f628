import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { watchForConfirm } from '../../input/pads/confirm-watch';
import { Button, Menu } from '../parts';

const reload = (): void => location.reload();

export function Fault({ title, advice }: { title: string; advice: readonly string[] }): JSX.Element {
  useLayoutEffect(() => watchForConfirm(reload), []);
  return (
    <Menu name="fault" label={title}>
      <h1>{title}</h1>
      <div role="alert">
        {advice.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="buttons">
        <Button isPrimary onPress={reload}>
          Reload
        </Button>
      </div>
    </Menu>
  );
}
