/** Zero inside a round dead zone, then proportional to the distance past it, up to length 1. */
export function roundDeadZone(x: number, y: number, deadZone: number): [number, number] {
  const length = Math.hypot(x, y);
  if (!(length > deadZone && length < Infinity)) return [0, 0];
  const scale = Math.min(1, (length - deadZone) / (1 - deadZone)) / length;
  return [x * scale, y * scale];
}
