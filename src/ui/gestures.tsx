import './gestures.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Vector2 } from 'three';

/** Places and moves are in the picture's own terms: −1 to 1 across and up. */
interface GestureProps {
  /** `isSecond` is for the right or middle button, Shift, or two fingers. */
  readonly onDrag: (by: Vector2, isSecond: boolean) => void;
  /** Above 1 is closer. */
  readonly onZoom: (factor: number, at: Vector2) => void;
  readonly onTap: (at: Vector2) => void;
}

/** In pixels. A press that moves further is a drag. */
const TAP_SLACK = 6;
/** Of the wheel, in pixels, for a zoom of e. */
const WHEEL_PIXELS = 700;
const PIXELS_PER_LINE = 33;

/** A sheet over the picture that takes drags, pinches, the wheel and taps, by mouse or by touch. */
export function Gestures({ onDrag, onZoom, onTap }: GestureProps): JSX.Element {
  const { current: state } = useRef({ held: new Map<number, Vector2>(), travelled: 0 });
  const placeOf = ({ clientX, clientY, currentTarget }: MouseEvent): Vector2 => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  };
  const press = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    state.travelled = state.held.size > 0 ? Infinity : 0;
    state.held.set(event.pointerId, placeOf(event));
  };
  const move = (event: PointerEvent): void => {
    const [from, to] = [state.held.get(event.pointerId), placeOf(event)];
    if (!from) return;
    const pixels = (a: Vector2, b: Vector2): number =>
      Math.hypot((a.x - b.x) * innerWidth, (a.y - b.y) * innerHeight) / 2;
    const other = [...state.held.values()].find((place) => place !== from);
    state.travelled += pixels(from, to);
    state.held.set(event.pointerId, to);
    if (state.travelled < TAP_SLACK) return;
    onDrag(
      to.clone().sub(from).divideScalar(state.held.size),
      other !== undefined || event.buttons > 1 || event.shiftKey,
    );
    if (other) onZoom((pixels(to, other) + 1) / (pixels(from, other) + 1), other.clone().lerp(to, 0.5));
  };
  const release = (event: PointerEvent): void => {
    if (state.held.delete(event.pointerId) && event.type === 'pointerup' && state.travelled < TAP_SLACK)
      onTap(placeOf(event));
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    onZoom(Math.exp((-event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE)) / WHEEL_PIXELS), placeOf(event));
  };
  return (
    <div
      class="gestures"
      aria-hidden="true"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onWheel={wheel}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
