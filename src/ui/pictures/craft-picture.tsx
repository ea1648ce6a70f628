import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Craft } from '../../crafts/craft';
import { PORTRAIT, portraitOf } from './craft-portrait';

const portraits = new Map<Craft, ImageData>();

export function CraftPicture({ craft }: { craft: Craft }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const portrait = portraits.get(craft) ?? new ImageData(portraitOf(craft.model.parts), PORTRAIT.width);
    portraits.set(craft, portrait);
    canvas.current?.getContext('2d')?.putImageData(portrait, 0, 0);
  }, [craft]);
  return <canvas ref={canvas} class="portrait" width={PORTRAIT.width} height={PORTRAIT.height} />;
}
