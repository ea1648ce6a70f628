import { Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { SKYLINE_LIMIT } from '../../city/chunk';
import { hash, Random } from '../../city/random';
import { CORE_SPACING } from '../../city/river';
import { coresNear } from '../../city/zoning';
import type { Assist, Controls } from '../../flight/controls';
import { Autopilot } from '../autopilot';
import { eased } from '../courses/course';
import { HANDLING } from '../courses/handling';
import { Line } from '../courses/line';
import { type Brief, type Leg, search, standingAt, type Taste } from '../courses/search';
import { findStart } from '../start';
import { Mode, type Setup } from './mode';

const TASTE: Taste = { likes: { opening: 3, roof: 2.6, air: 2.4, river: 2, avenue: 1.6 }, narrowest: 38, ceiling: 360 };
/** The flyer's speed, in m/s, and how much wider than a race's its turns are. */
const FLYER = { speed: 42, turns: 2.6 } as const;
const EASE = 1.4;
/** In metres. Only the first leg of each search is flown, and the rest show that it leads somewhere. */
const LOOK_AHEAD = 1800;
const PLANNED_AHEAD = 900;
/** In metres flown: it stays by one downtown, and then heads for the next to the east. */
const VISIT = { stay: 6500, every: 11_000 } as const;
const LEGS_REMEMBERED = 14;
/** This much stick is meant. */
const STEERING = 0.2;

/** The autopilot flies an endless sightseeing line, until the player steers. */
export class Tour extends Mode {
  readonly name = 'tour';
  override readonly wind = 0;
  hasHandedOver = false;
  private readonly brief: Omit<Brief, 'haunt'>;
  private line!: Line;
  private pilot!: Autopilot;
  private legs: Leg[] = [];
  /** What the last search found beyond the leg that was taken. */
  private spare: Leg[] = [];
  private searching?: ReturnType<typeof search>;

  constructor(setup: Setup) {
    const { city, craft, wish } = setup;
    super(setup, findStart(city, craft, 'air', { ...wish, pitch: 0 }));
    const racing = HANDLING[craft.name];
    const handling = eased(
      craft.hovers ? { ...racing, turn: racing.turn * FLYER.turns, steepest: 0.35, pull: 260 } : racing,
      EASE,
    );
    this.brief = { ...TASTE, city, handling, random: new Random(hash(city.character.seeds.parks, 0)) };
  }

  override toStart(): void {
    super.toStart('auto');
    this.setOut(this.flight.motion.pose.clone());
  }

  protected override step(controls: Controls, assist: Assist): void {
    const { flight } = this;
    const { pitch, yaw, roll, slide, lift, thrust, boost } = controls;
    const asked = [pitch, yaw, roll, slide, lift, flight.craft.hovers ? thrust : 0, Number(boost)];
    if (!this.hasHandedOver && (flight.wreck || asked.some((axis) => Math.abs(axis) > STEERING))) {
      this.hasHandedOver = true;
      this.signal('gate', 'You have control');
    }
    // One try in each step is never felt, and is enough unless the line is about to run out.
    while (!this.hasHandedOver && this.plan() && this.line.length - this.pilot.distance < PLANNED_AHEAD / 4);
    if (this.hasHandedOver) flight.step(controls, assist);
    else flight.step(this.pilot.controls(flight, flight.craft.hovers ? FLYER.speed : Infinity), 'auto');
  }

  private setOut({ position, n }: AxisCamera): void {
    this.legs = [standingAt({ position, direction: new Vector3(-n.x, 0, -n.z) }, this.brief.handling.startSpeed)];
    this.line = new Line([position.clone().add(n), position]);
    this.pilot = new Autopilot(this.line);
  }

  /** Does a little of the planning, if any is due. */
  private plan(): boolean {
    const { line, pilot, brief } = this;
    if (line.length - pilot.distance > PLANNED_AHEAD) return false;
    const { x, z } = line.pointAt(pilot.distance);
    const isLeaving = line.length % VISIT.every > VISIT.stay;
    const [downtown] = coresNear(brief.city.character, x + (isLeaving ? CORE_SPACING : 0), z);
    this.searching ??= search(
      { ...brief, haunt: { ...downtown, radius: 1.6 * downtown.radius } },
      this.legs,
      LOOK_AHEAD,
    );
    const { done, value } = this.searching.next();
    if (!done) return true;
    const [next, ...spare] = value ?? this.spare;
    this.searching = undefined;
    this.spare = spare;
    if (next) {
      this.legs = [...this.legs.slice(-LEGS_REMEMBERED), next];
      line.extend(next.points);
      line.forget(pilot.distance - 100);
    } else {
      // Boxed in, it cuts to the open air above every tower.
      const pose = this.flight.motion.pose.clone();
      pose.face(pose.heading, 0).position.y = Math.max(pose.position.y, SKYLINE_LIMIT) + brief.handling.margin;
      this.flight.place(pose);
      this.setOut(pose);
    }
    return true;
  }
}
