import './maps.css';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const MOST_PIXEL_RATIO = 2;
/** In pixels. */
const SMALL = 500_000;

/** `textSize` is in the canvas's own pixels, and `isBlank` says that it has just been made or resized. */
type Painter = (pen: CanvasRenderingContext2D, textSize: number, isBlank: boolean) => void;

/** A small canvas is painted in memory, which leaves the graphics processor to the city. */
export function penFor(canvas: HTMLCanvasElement, alpha = false): CanvasRenderingContext2D {
  return canvas.getContext('2d', {
    alpha,
    willReadFrequently: canvas.width * canvas.height < SMALL,
  }) as CanvasRenderingContext2D;
}

/** Keeps a canvas as large as it is shown, and offers it to `paint` at each rendering. */
export function useCanvas(paint: Painter): RefObject<HTMLCanvasElement | null> {
  const element = useRef<HTMLCanvasElement>(null);
  const { current: state } = useRef<{ pen?: CanvasRenderingContext2D; textSize: number; isBlank: boolean }>({
    textSize: 0,
    isBlank: true,
  });
  // Measuring in every frame would force a layout in every frame.
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const measure = (): void => {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) => Math.ceil(length * ratio) || 1);
      state.textSize = ratio * Number.parseFloat(getComputedStyle(canvas).fontSize);
      // Setting a size clears the canvas, even if it is the same.
      if (width === canvas.width && height === canvas.height) return;
      Object.assign(canvas, { width, height });
      state.isBlank = true;
    };
    const observer = new ResizeObserver(measure);
    measure();
    state.pen = penFor(canvas);
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (state.pen) paint(state.pen, state.textSize, state.isBlank);
    state.isBlank = false;
  });
  return element;
}
