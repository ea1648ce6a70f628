import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Craft } from '../../crafts/craft';
import { type LiveryDesign, liveryOf } from '../../crafts/liveries';
import { PORTRAIT, portraitOf } from './craft-portrait';

interface CraftPictureProps {
  readonly craft: Craft;
  /** Without one, it is in its own colours. */
  readonly design?: LiveryDesign;
}

export function CraftPicture({ craft, design }: CraftPictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // A screen may have seventeen, so each is a task of its own, and frames can run between them.
    const timer = setTimeout(() =>
      canvas.current?.getContext('2d')?.putImageData(portraitOf(craft.model, design && liveryOf(design)), 0, 0),
    );
    return () => clearTimeout(timer);
  }, [craft, design]);
  const { width, height } = PORTRAIT;
  return <canvas ref={canvas} class={design ? 'painted-craft' : 'portrait'} width={width} height={height} />;
}
