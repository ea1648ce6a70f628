// The dials in which a picture or a card moves: attitude, turn and slip, heading, and the compass.
import { MathUtils } from 'three';
import type { Readings } from '../../sim/readings';
import {
  BEZEL,
  circle,
  faceOf,
  INKS,
  type Layer,
  type Mark,
  polar,
  RIM,
  rectangle,
  SHEEN,
  screw,
  steps,
  tick,
  WHOLE,
  words,
} from './art';

const { radToDeg, clamp } = MathUtils;

const SKY = '#2b86dd';
const EARTH = '#7a4520';
/** How far the horizon moves for each degree of pitch. */
const PITCH_SCALE = 2.2;
/** Inside the ring that shows bank. */
const BALL_RADIUS = 72;
/** At 3° a second, a wing lies on its mark. */
const TURN = { standard: 3, mark: 20, most: 42 } as const;
/** The ball's tube is bent about a point this far above it, and lets it roll through so many degrees each way. */
const TUBE = { radius: 230, low: 50, most: 9.5 } as const;
/** How far the compass's card moves for each degree. */
const CARD_SCALE = 3.2;

const banked = ({ bank }: Readings): number => -radToDeg(bank);
const pointName = (heading: number): string => 'NESW'[heading / 90] ?? String(heading / 10);

function pitchLine(pitch: number): Mark[] {
  const y = -pitch * PITCH_SCALE;
  if (pitch % 10 !== 0) return Math.abs(pitch) > 25 ? [] : [{ path: `M-10 ${y}h20`, width: 2.5, ink: INKS.white }];
  if (pitch === 0) return [{ path: 'M-120 0h240', width: 3.5, ink: INKS.white }];
  return [
    { path: `M-23 ${y}h46`, width: 3, ink: INKS.white },
    ...[-39, 39].map((x) => words(String(Math.abs(pitch)), [x, y], 20)),
  ];
}

export function attitude(): Layer[] {
  // The window's corners reach this far as it turns.
  const across = Math.SQRT2 * BALL_RADIUS + 3;
  const down = 90 * PITCH_SCALE + across;
  const halfRing = (sweep: number, ink: string): Mark => ({
    path: `M-84 0A84 84 0 0 ${sweep} 84 0`,
    width: 2 * (84 - BALL_RADIUS) + 1,
    ink,
  });
  const wings = 'M-60 0h38l8 9M60 0h-38l-8 9';
  return [
    {
      reach: [across, down],
      window: [BALL_RADIUS, BALL_RADIUS],
      marks: [
        { path: rectangle([across, down / 2], [0, -down / 2]), ink: SKY },
        { path: rectangle([across, down / 2], [0, down / 2]), ink: EARTH },
        ...steps(-90, 90, 5).flatMap(pitchLine),
      ],
      pose: (readings) => ({ shift: [0, PITCH_SCALE * radToDeg(readings.pitch)], turn: banked(readings) }),
    },
    {
      reach: [97, 97],
      marks: [
        halfRing(1, '#1f6ab8'),
        halfRing(0, '#5e3417'),
        { path: circle(BALL_RADIUS), width: 2, ink: '#0009' },
        ...[-20, -10, 10, 20].map((angle) => tick(angle, 11, 3)),
        ...[-90, -60, -30, 30, 60, 90].map((angle) => tick(angle, 20, 4)),
        { path: `M-8 ${-RIM}h16l-8 20z`, ink: INKS.white },
      ],
      pose: (readings) => ({ turn: banked(readings) }),
    },
    {
      reach: WHOLE,
      marks: [
        { path: wings + circle(1.5), width: 10, ink: INKS.face },
        { path: wings + circle(1.5), width: 6, ink: INKS.amber },
        { path: 'M0 -72l9 16h-18z', ink: INKS.amber },
        SHEEN,
        ...BEZEL,
      ],
    },
  ];
}

export function turnAndSlip(): Layer[] {
  const onTube = (angle: number, off = 0): string => {
    const [x, y] = polar(180 - angle, TUBE.radius + off);
    return `${x} ${y + TUBE.low - TUBE.radius}`;
  };
  const ends = TUBE.most + 3;
  return [
    faceOf(
      ...[90, 90 + TURN.mark].flatMap((angle) => [tick(angle, 17, 6), tick(-angle, 17, 6)]),
      words('L', [-66, 46], 21),
      words('R', [66, 46], 21),
      words('2 MIN', [0, -56], 18, INKS.dim),
      { path: `M${onTube(-ends)}A${TUBE.radius} ${TUBE.radius} 0 0 0 ${onTube(ends)}`, width: 24, ink: '#e6e2c8' },
      ...[-3.3, 3.3].map((angle) => ({
        path: `M${onTube(angle, -12)}L${onTube(angle, 12)}`,
        width: 2.5,
        ink: INKS.face,
      })),
    ),
    {
      reach: [13, 13],
      marks: [{ path: circle(11), ink: ['#4a4d55', '#000'] }],
      pose: ({ ball }) => {
        const [x, y] = polar(180 - clamp(radToDeg(ball), -TUBE.most, TUBE.most), TUBE.radius);
        return { shift: [x, y + TUBE.low - TUBE.radius] };
      },
    },
    {
      reach: [74, 30],
      marks: [
        { path: 'M-72 -3H72V2L0 7L-72 2z', ink: INKS.white },
        { path: circle(11), ink: INKS.white },
        { path: 'M0 0v-27M-20 -13h40', width: 4, ink: INKS.white },
      ],
      pose: ({ turnRate }) => ({
        turn: clamp((TURN.mark * radToDeg(turnRate)) / TURN.standard, -TURN.most, TURN.most),
      }),
    },
  ];
}

export function heading(): Layer[] {
  const card = steps(0, 355, 5).flatMap((angle): Mark[] => {
    const mark = angle % 10 === 0 ? tick(angle, 14, 3) : tick(angle, 8, 2);
    const isCardinal = angle % 90 === 0;
    const name = words(pointName(angle), polar(angle, 63), isCardinal ? 30 : 24, isCardinal ? INKS.amber : INKS.white);
    return angle % 30 === 0 ? [mark, { ...name, turn: angle }] : [mark];
  });
  const half = [
    [5, -22],
    [5, -9],
    [32, 8],
    [32, 15],
    [5, 8],
    [4, 24],
    [14, 31],
    [14, 36],
  ];
  const outline = [...half, ...half.toReversed().map(([x, y]) => [-x, y])];
  return [
    {
      reach: [RIM + 2, RIM + 2],
      marks: [{ path: circle(RIM + 1), ink: INKS.face }, ...card],
      pose: (readings) => ({ turn: -radToDeg(readings.heading) }),
    },
    {
      reach: WHOLE,
      marks: [
        { path: `M0 -40L${outline.join(' ')}z`, width: 3, ink: INKS.amber },
        { path: `M-9 ${-RIM}h18l-9 17z`, ink: INKS.amber },
        SHEEN,
        ...BEZEL,
      ],
    },
  ];
}

/** The card is seen from behind, so its numbers rise to the left, as on a real one. */
export function compass(): Layer[] {
  const opening = [120, 62] as const;
  const placeOf = (angle: number): number => (180 - angle) * CARD_SCALE;
  const reach = [placeOf(-40), opening[1]] as const;
  const card = steps(-40, 400, 10).flatMap((angle): Mark[] => {
    const isNamed = angle % 30 === 0;
    const mark = { path: `M${placeOf(angle)} 54v${isNamed ? -40 : -26}`, width: 6, ink: INKS.white };
    return isNamed ? [mark, words(pointName((angle + 360) % 360), [placeOf(angle), -22], 66)] : [mark];
  });
  return [
    {
      reach,
      window: opening,
      marks: [{ path: rectangle(reach), ink: ['#030304', '#2a2c31'] }, ...card],
      pose: (readings) => ({ shift: [-placeOf(radToDeg(readings.heading)), 0] }),
    },
    {
      reach: [150, 100],
      marks: [
        { path: 'M0 -62V62', width: 6, ink: INKS.amber },
        { path: rectangle([150, 100]) + rectangle([118, 60]), ink: ['#3a3e46', '#26292f'] },
        { path: rectangle([120, 62]), width: 7, ink: ['#000', '#7a808c'] },
        ...[-128, 128].flatMap((x) => [...screw([x, -81], 10), ...screw([x, 81], 10)]),
      ],
    },
  ];
}
