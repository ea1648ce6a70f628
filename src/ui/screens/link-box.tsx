import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointsText } from '../../app/wording';
import { LONGEST_LINK } from '../../storage/run-fragment';
import { Button } from '../parts';
import type { UiProps } from '../props';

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
