import { Vector3 } from 'three';
import type { Assist, Controls } from '../../flight/controls';
import { courseOf, type Route } from '../courses/course';
import { type Gate, isSameGates } from '../courses/gates';
import { Line } from '../courses/line';
import type { Medals } from '../courses/medals';
import type { Run } from '../run';
import { poseAt } from '../track';
import { Contest } from './contest';
import { GateRun, startOf } from './gate-run';
import type { Markers, Setup } from './mode';

/** Straight from gate to gate, for a run whose course the city no longer has. */
function routeOf({ track, gates }: Run): Route {
  const line = new Line([poseAt(track, 0).position, ...gates.map(({ position }) => new Vector3(...position))]);
  return { line, gates, distances: line.distances.slice(1) };
}

export class Race extends Contest {
  readonly name = 'race';
  readonly route: Route;
  readonly medals?: Medals;
  override readonly gates: readonly Gate[];
  declare readonly goldSplits?: readonly number[];
  private readonly gateRun: GateRun;

  constructor(setup: Setup) {
    const { city, craft, challenge } = setup;
    const course = courseOf(city, craft.name, setup.course);
    const route = challenge && !isSameGates(challenge.gates, course.gates) ? routeOf(challenge) : course;
    super(setup, { pose: startOf(route), isFlatOut: true });
    this.route = route;
    this.gates = route.gates;
    this.gateRun = new GateRun(route, this.flight, city);
    if (route !== course) return;
    this.medals = course.medals;
    this.goldSplits = course.goldSplits;
  }

  override get target(): Vector3 | undefined {
    return this.gateRun.target;
  }

  override get markers(): Markers {
    return this.gateRun.markers;
  }

  protected compete(controls: Controls, assist: Assist): number | undefined {
    const outcome = this.gateRun.step(controls, assist);
    if (outcome !== 'missed') return outcome === undefined ? undefined : this.split(outcome);
    this.faults.push(this.splits.length);
    this.signal('fault', 'Missed the gate');
    return undefined;
  }
}
