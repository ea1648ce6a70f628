import { useRef } from 'preact/hooks';

/** In pixels: a finger that has gone this far sideways means the slider. */
const SIDEWAYS = 8;

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onInput(event: { currentTarget: HTMLInputElement }): void;
}

/** A slider jumps to a finger as it lands, even one that goes on to scroll. So a touch's value waits to be meant. */
export function useSliderTouch(onChange: (value: number) => void): Handlers {
  const undecided = useRef<{ x: number; y: number; value?: number }>(undefined);
  const decide = (): void => {
    const value = undecided.current?.value;
    undecided.current = undefined;
    if (value !== undefined) onChange(value);
  };
  return {
    onPointerDown({ pointerType, clientX: x, clientY: y }): void {
      undecided.current = pointerType === 'touch' ? { x, y } : undefined;
      // A scroll cancels the pointer, but the slider follows the touch until that ends.
      const forget = (): unknown => setTimeout(() => Object.assign(undecided, { current: undefined }));
      if (undecided.current) addEventListener('touchend', forget, { once: true });
    },
    onPointerMove({ clientX, clientY }): void {
      const { x = clientX, y = clientY } = undecided.current ?? {};
      if (Math.abs(clientX - x) > Math.max(SIDEWAYS, Math.abs(clientY - y))) decide();
    },
    onPointerUp({ clientY }): void {
      if (Math.abs(clientY - (undecided.current?.y ?? clientY)) <= SIDEWAYS) decide();
    },
    onInput({ currentTarget: { valueAsNumber: value } }): void {
      if (undecided.current) undecided.current.value = value;
      else onChange(value);
    },
  };
}
