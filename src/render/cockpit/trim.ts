// What is printed in a cockpit and shows no reading.
import { circle, INKS, type Layer, type Mark, polar, rectangle, screw, steps, words } from './art';

export function labels(texts: readonly string[]): Layer[] {
  const reach = [250 * texts.length, 100] as const;
  const placed = texts.map((text, i) => words(text, [500 * i + 250 - reach[0], 0], Math.min(135, 600 / text.length)));
  return [{ reach, marks: placed }];
}

export function radio(): Layer[] {
  const reach = [230, 100] as const;
  const set = (y: number, frequency: string): Mark[] => [
    { path: rectangle([228, 48], [0, y]), ink: '#1b1d22' },
    { path: rectangle([100, 31], [-70, y]), ink: '#070504' },
    words(frequency, [-70, y], 48, '#ff8a2a'),
    ...[62, 102].map((x) => ({ path: rectangle([14, 10], [x, y]), ink: INKS.dim })),
    { path: circle(33, [172, y]), ink: '#565b66' },
    { path: circle(21, [172, y]), ink: '#0c0d10' },
    ...screw([-202, y], 9),
  ];
  return [{ reach, marks: [{ path: rectangle(reach), ink: '#4a4e58' }, ...set(-50, '118.70'), ...set(50, '113.25')] }];
}

/** Under the glareshield. `shape` is its width for each unit of height. */
export function shade(shape: number): Layer[] {
  const reach = [100 * shape, 100] as const;
  return [{ reach, isUnlit: true, marks: [{ path: rectangle(reach), ink: ['#000a', '#0000'] }] }];
}

/** The blades are a blur, and their ghosts drift as the engine's speed changes. */
export function disc(blades: number): Layer[] {
  const ghost = (middle: number, half: number): Mark => ({
    path: `M0 0L${polar(middle - half, 98)}A98 98 0 0 1 ${polar(middle + half, 98)}z`,
    ink: '#10121802',
  });
  const ghosts = steps(1, blades, 1).flatMap((i) => steps(3, 30, 3).map((half) => ghost((360 * i) / blades, half)));
  return [
    {
      reach: [100, 100],
      isUnlit: true,
      marks: [{ path: circle(98), ink: '#1012180a' }, ...ghosts, { path: circle(94), width: 8, ink: '#ffa72614' }],
      pose: ({ time, rpm }) => ({ turn: 25 * time + 0.3 * rpm }),
    },
  ];
}
