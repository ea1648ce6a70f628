import type { AxisCamera } from '../../camera/axis-camera';
import { eased } from '../../courses/course';
import { Line } from '../../courses/line';
import { type Brief, type Leg, search, standingAt } from '../../courses/search';
import type { Preferences } from '../../courses/targets';
import type { Craft } from '../../crafts/craft';
import type { Actor, Pilot } from '../../sim/actor';
import { Autopilot } from '../../sim/pilots/autopilot';
import type { City } from '../../world/city';
import { hash, Random } from '../../world/random';
import { Itinerary } from './itinerary';
import { scoutRegions } from './scout';

const OVER_CITY: Preferences = {
  likes: { opening: 3, roof: 2.6, air: 2.4, river: 2, avenue: 1.6 },
  narrowest: 38,
  ceiling: 360,
};
const OVER_RELIEF: Preferences = {
  likes: { opening: 3, sight: 1, river: 0, air: 0 },
  seeks: { turning: 0, weaving: 0, climb: 0, dive: 0.3, land: 0.5, water: 0.5, walls: 0.7 },
  narrowest: 38,
  ceiling: 360,
  lift: 30,
};
const EASE = 1.4;
/** In metres. Only the first leg of each search is flown, and the rest show that it leads somewhere. */
const LOOK_AHEAD = 1800;
/** In metres. Planning starts with so much of the line left. */
const DUE = 900;
/** In metres. It flies straight on past the line's end by no more than this, which gives the first search its time. */
const OVERRUN = 25;
const KEPT_BEHIND = 100;
/** In metres. Boxed in by hills, it tries again this much higher. */
const OVER_HILLS = 150;
const LEGS_REMEMBERED = 14;
const STEPS_BETWEEN_SCOUTINGS = 30;

/** A line that is being flown, and planned a little ahead. */
interface Journey {
  readonly line: Line;
  readonly autopilot: Autopilot;
  legs: Leg[];
  /** What the last search found beyond the leg that was taken. */
  spare: Leg[];
  searching?: ReturnType<typeof search>;
}

/** A pilot that flies an endless sightseeing line, from wherever it is given the craft. */
export class TourGuide implements Pilot {
  readonly assist = 'auto';
  private readonly brief: Omit<Brief, 'area'>;
  private readonly itinerary: Itinerary;
  private journey?: Journey;
  private scouting?: Generator<unknown>;
  private steps = 0;

  constructor(
    city: City,
    private readonly touring: NonNullable<Craft['touring']>,
  ) {
    const random = new Random(hash(city.character.seeds.parks, 0));
    this.itinerary = new Itinerary(city.geography);
    this.brief = {
      ...(city.geography.isFlat ? OVER_CITY : OVER_RELIEF),
      city,
      handling: eased(touring.handling, EASE, city),
      random,
    };
  }

  fly(actor: Actor): void {
    this.journey ??= this.journeyFrom(actor.motion.pose);
    // One try in each step is never felt, and is enough unless the line has run out.
    if (this.left(this.journey) <= DUE) this.plan(this.journey, actor);
    while (this.left(this.journey) < -OVERRUN) this.plan(this.journey, actor);
    if (++this.steps % STEPS_BETWEEN_SCOUTINGS === 0) this.scout(this.journey);
    this.journey.autopilot.fly(actor);
  }

  private scout({ line }: Journey): void {
    this.scouting ??= scoutRegions(this.brief.city, line.pointAt(line.length));
    if (this.scouting.next().done) this.scouting = undefined;
  }

  private left({ line, autopilot }: Journey): number {
    return line.length - autopilot.distance;
  }

  private journeyFrom(pose: AxisCamera): Journey {
    const { position, n } = pose.clone().face(pose.heading, 0);
    const line = new Line([position.clone().add(n), position]);
    const legs = [standingAt({ position, direction: n.clone().negate() }, this.brief.handling.startSpeed)];
    // A craft that can hover waits for its first leg.
    return { line, autopilot: new Autopilot(line, 0), legs, spare: [] };
  }

  /** Does a little of the search for the next leg. */
  private plan(journey: Journey, actor: Actor): void {
    const { line, autopilot } = journey;
    journey.searching ??= search({ ...this.brief, area: this.areaFor(journey) }, journey.legs, LOOK_AHEAD);
    const { done, value } = journey.searching.next();
    if (!done) return;
    const [next, ...spare] = value ?? journey.spare;
    if (!next) {
      this.cutToOpenAir(actor);
      return;
    }
    journey.searching = undefined;
    journey.spare = spare;
    journey.legs = [...journey.legs.slice(-LEGS_REMEMBERED), next];
    autopilot.speed = this.touring.speed;
    line.extend(next.points);
    line.forget(autopilot.distance - KEPT_BEHIND);
  }

  private areaFor({ line, autopilot }: Journey): Brief['area'] {
    // Over relief it is the end of the line that must pass each place, since the next leg is planned from there.
    const along = this.brief.city.geography.isFlat ? autopilot.distance : line.length;
    return this.itinerary.areaFrom(line.pointAt(along), line.length);
  }

  /** Boxed in, it goes on from above every tower, or from higher up the valley's side. */
  private cutToOpenAir(actor: Actor): void {
    const pose = actor.motion.pose.clone();
    const { city, handling } = this.brief;
    const { isFlat, highest } = city.geography;
    const { position } = pose.face(pose.heading, 0);
    position.y = isFlat ? Math.max(position.y, highest) + handling.margin : position.y + OVER_HILLS;
    actor.place(pose);
    this.journey = this.journeyFrom(pose);
  }
}
