import './maps.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { planView } from '../../camera/rigs/plan';
import type { View } from '../../camera/view';
import type { Game } from '../../game/game';
import { Chart } from './chart';

/** In metres: the minimap's width, and how far ahead of the craft its middle lies. */
const MINIMAP = { span: 1300, ahead: 200 } as const;
const MOST_PIXEL_RATIO = 2;

export function Plan({ game, view, isFull }: { game: Game; view: View; isFull: boolean }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const textSize = useRef(0);
  // Measuring in every frame would force a layout in every frame.
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const measure = (): void => {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.ceil(length * ratio) || 1);
      // Setting a size clears the canvas, even if it is the same.
      if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
      textSize.current = ratio * Number.parseFloat(getComputedStyle(canvas).fontSize);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const pen = element.current?.getContext('2d', { alpha: false });
    if (pen) new Chart(pen, view, textSize.current, isFull).draw(game);
  });
  return <canvas ref={element} class={isFull ? 'plan' : 'plan minimap'} role="img" aria-label="Map" />;
}

/** It turns with the craft. */
export function Minimap({ game }: { game: Game }): JSX.Element {
  const { heading, position } = game.pose;
  const [x, z] = [position.x + MINIMAP.ahead * Math.sin(heading), position.z - MINIMAP.ahead * Math.cos(heading)];
  return <Plan game={game} view={planView(x, z, heading, MINIMAP.span, 1)} isFull={false} />;
}
