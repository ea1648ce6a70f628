// In flight the page is rendered only a few times a second, which is enough for words and figures. What must keep step
// with the picture is moved in every frame, by writing to its element.
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../app/frame';

const motions = new Set<(frame: Frame) => void>();
const written = new WeakMap<Element, Record<string, string>>();

/** For a frame in which the page is not rendered. */
export function runMotions(frame: Frame): void {
  for (const motion of motions) motion(frame);
}

/** Calls `move` in every frame from this one on, with the element that the result is put on. */
export function useMotion<E extends Element>(
  frame: Frame,
  move: (element: E, now: Frame) => void,
): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const motion = (now: Frame): void => {
      if (element.current) move(element.current, now);
    };
    motion(frame);
    motions.add(motion);
    return () => void motions.delete(motion);
  });
  return element;
}

/** Sets a style of an HTML element, or an attribute of an SVG one. Most stay the same from frame to frame, and are skipped. */
export function update(element: Element, name: string, value: string): void {
  const values = written.get(element) ?? {};
  if (values[name] === value) return;
  values[name] = value;
  written.set(element, values);
  if (element instanceof HTMLElement) element.style.setProperty(name, value);
  else element.setAttribute(name, value);
}

interface MovingProps {
  readonly frame: Frame;
  readonly name?: string;
  /** With none, it stays where it was until the next rendering. */
  readonly transformIn: (now: Frame) => string | undefined;
  readonly children: ComponentChildren;
}

/** A group in the HUD's drawing. */
export function Moving({ frame, name, transformIn, children }: MovingProps): JSX.Element {
  const group = useMotion<SVGGElement>(frame, (element, now) => {
    const transform = transformIn(now);
    if (transform) update(element, 'transform', transform);
  });
  return (
    <g ref={group} class={name}>
      {children}
    </g>
  );
}

interface FadingProps {
  readonly frame: Frame;
  readonly name: string;
  readonly opacityIn: (now: Frame) => number;
  readonly children?: ComponentChildren;
}

export function Fading({ frame, name, opacityIn, children }: FadingProps): JSX.Element {
  const box = useMotion<HTMLDivElement>(frame, (element, now) => update(element, 'opacity', opacityIn(now).toFixed(2)));
  return (
    <div ref={box} class={name}>
      {children}
    </div>
  );
}
