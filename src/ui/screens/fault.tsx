import type { JSX } from 'preact';
import { Button, Menu } from '../parts';

export function Fault({ title, advice }: { title: string; advice: readonly string[] }): JSX.Element {
  return (
    <Menu name="fault" label={title}>
      <h1>{title}</h1>
      <div role="alert">
        {advice.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="buttons">
        <Button isPrimary onPress={() => location.reload()}>
          Reload
        </Button>
      </div>
    </Menu>
  );
}
