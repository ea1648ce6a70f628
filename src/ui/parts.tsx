import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GuideRow } from './guide';

interface MenuProps {
  readonly name: string;
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A screen that takes the focus as it opens. */
export function Menu({ name, label, children }: MenuProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => element.current?.querySelector(selector);
    (find('[aria-current="true"]') ?? find('button'))?.focus({ preventScroll: true });
  }, []);
  return (
    <section ref={element} class={`menu ${name}`} aria-label={label}>
      {children}
    </section>
  );
}

interface ButtonProps {
  readonly onPress: () => void;
  /** The key that does the same. */
  readonly hint?: string;
  /** The key that still does so while the focus is on another button. */
  readonly farHint?: string;
  /** In small print, under its name. */
  readonly line?: string;
  readonly isPrimary?: boolean;
  /** It stands out, second to the primary one. */
  readonly isInviting?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onPress, hint, farHint, line, isPrimary, isInviting, children }: ButtonProps): JSX.Element {
  const second = isInviting ? 'inviting' : undefined;
  return (
    <button type="button" class={isPrimary ? 'primary' : second} onClick={onPress}>
      {line ? (
        <span>
          {children} <small>{line}</small>
        </span>
      ) : (
        children
      )}
      {hint && (
        <span class="marks" aria-hidden="true" translate={false}>
          <span class="key">{hint}</span>
          {farHint && <span class="key far">{farHint}</span>}
        </span>
      )}
    </button>
  );
}

export function KeyList({ rows, name }: { rows: readonly GuideRow[]; name: string }): JSX.Element {
  return (
    <dl class={name}>
      {rows.map(({ what, how }) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>
            {how.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
