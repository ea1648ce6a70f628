// What is printed on a dial, as plain data. Its middle is (0, 0), its top is at y = −100, and angles are degrees clockwise from the top.
import type { Readings } from '../../sim/readings';

export type Place = readonly [x: number, y: number];
/** A CSS colour, or two that shade from the top of the art to its foot. */
type Ink = string | readonly [top: string, foot: string];

export interface Shape {
  /** As in SVG. Where it overlaps itself, it leaves a hole. */
  readonly path: string;
  readonly ink: Ink;
  /** With it, the path is drawn and not filled. */
  readonly width?: number;
}

export interface Words {
  readonly text: string;
  readonly at: Place;
  readonly size: number;
  readonly ink: string;
  readonly turn?: number;
}

export type Mark = Shape | Words;

/** The art is shifted, and then turned about the dial's middle. */
export interface Pose {
  readonly shift?: Place;
  readonly turn?: number;
}

/** One sheet of a dial. They are laid down in order. */
export interface Layer {
  /** Of the art: from the middle to each side, and to the top and the foot. */
  readonly reach: Place;
  readonly marks: readonly Mark[];
  /** The reach of a fixed opening that it moves behind. */
  readonly window?: Place;
  /** It is not lit from within. */
  readonly isUnlit?: boolean;
  readonly pose?: (readings: Readings) => Pose;
}

export const INKS = {
  white: '#f6f4ee',
  dim: '#a9adb5',
  face: '#101216',
  green: '#2fc463',
  yellow: '#ffd21f',
  red: '#ff3b2e',
  amber: '#ffa726',
} as const;

export const WHOLE: Place = [100, 100];
/** Of the opening in an instrument's case. */
export const RIM = 93;

export function polar(angle: number, radius: number): Place {
  const radians = (angle * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

export function circle(radius: number, [x, y]: Place = [0, 0]): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`;
}

export function rectangle([across, down]: Place, [x, y]: Place = [0, 0]): string {
  return `M${x - across} ${y - down}h${2 * across}v${2 * down}h${-2 * across}z`;
}

export function arc(from: number, to: number, radius: number, width: number, ink: string): Shape {
  return {
    path: `M${polar(from, radius)}A${radius} ${radius} 0 ${Number(to - from > 180)} 1 ${polar(to, radius)}`,
    width,
    ink,
  };
}

/** It runs inward from the rim. */
export function tick(angle: number, length: number, width: number, ink: string = INKS.white): Shape {
  return { path: `M${polar(angle, RIM - 1)}L${polar(angle, RIM - 1 - length)}`, width, ink };
}

export function words(text: string, at: Place, size: number, ink: string = INKS.white): Words {
  return { text, at, size, ink };
}

/** From `first` to `last`, both included. */
export function steps(first: number, last: number, step: number): number[] {
  return Array.from({ length: 1 + Math.floor((last - first) / step + 1e-6) }, (_, i) => first + i * step);
}

export function screw(at: Place, radius = 6.5): Mark[] {
  const slant = 40 + 0.9 * at[0] + 0.3 * at[1];
  const [from, to] = [-1, 1].map((way) => polar(slant, 0.8 * way * radius).map((part, i) => part + at[i]));
  return [
    { path: circle(radius + 1.5, at), ink: '#0b0c0e' },
    { path: circle(radius, at), ink: '#8d929b' },
    { path: `M${from}L${to}`, width: 0.3 * radius, ink: '#15171a' },
  ];
}

/** The front of an instrument's case: a plate with a screw in each corner, and a bezel round the opening. */
export const BEZEL: readonly Mark[] = [
  { path: rectangle(WHOLE) + circle(RIM), ink: ['#3a3e46', '#26292f'] },
  { path: circle(RIM + 3.5), width: 7, ink: ['#868c98', '#15171b'] },
  { path: circle(RIM), width: 2.5, ink: ['#000', '#5c626e'] },
  ...[45, 135, 225, 315].flatMap((angle) => screw(polar(angle, 120))),
];

/** The sky in the glass. */
export const SHEEN: Shape = {
  path: `M${polar(-100, 88)}A88 88 0 0 1 ${polar(25, 88)}Q-45 -45 ${polar(-100, 88)}`,
  ink: '#cfe4ff14',
};

/** A black face in its case. */
export function faceOf(...marks: Mark[]): Layer {
  return { reach: WHOLE, marks: [{ path: circle(RIM + 1), ink: ['#060708', '#1a1d23'] }, ...marks, SHEEN, ...BEZEL] };
}

/** `turn` gives its angle. A dark edge keeps it apart from the numbers that it crosses. */
export function needle(
  length: number,
  width: number,
  turn: (readings: Readings) => number,
  ink: string = INKS.white,
): Layer {
  const blade = `M0 ${-length}l${width / 2} 13V14h${-width}V${13 - length}z`;
  return {
    reach: [12, length + 3],
    marks: [
      { path: blade, width: 3.5, ink: INKS.face },
      { path: blade, ink },
      { path: circle(9), ink: '#33373f' },
      { path: circle(3), ink: INKS.dim },
    ],
    pose: (readings) => ({ turn: turn(readings) }),
  };
}
