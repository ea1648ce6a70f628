// What free flight adds to the HUD: the names of places, the chain, and a pointer to something near.
import './sightseeing.css';
import type { JSX } from 'preact';
import { Vector3 } from 'three';
import type { Guide } from '../../app/exploring/guide';
import type { Roam } from '../../app/exploring/roam';
import type { Frame } from '../../app/frame';
import { pointsText } from '../../app/wording';
import type { RaceGate } from '../../challenges/free/race-gates';
import { depthPast } from '../../courses/gates';
import type { Nameable } from '../../world/place-names';
import { Drawing, onScreen } from './drawing';
import { Fading } from './motion';
import { distanceText } from './readouts';
import { TargetMarker } from './target-marker';

interface Props {
  readonly frame: Frame;
  readonly guide: Guide;
  readonly roam: Roam;
}

/** In seconds. */
const SHOWN = { firstSight: 5, place: 3.5, cube: 3.5, chain: 2.5, flash: 0.5, fade: 0.5, snap: 0.05 } as const;
/** A gate is named within so many metres, while the cosine of its angle off the nose is over `ahead`. */
const APPROACH = { within: 380, ahead: 0.92 } as const;
/** In metres. Nearer, a cube or a gate marks itself. */
const PLAIN = { cube: 90, gate: APPROACH.within, sight: 0 } as const;
/** Four corners, which leave the thing itself in sight. */
const SIGN = 'M-30-16v-14h14M16-30h14v14M30 16v14h-14M-16 30h-14v-14';
const SUGGESTED = { cube: 'Cube', gate: 'Race', sight: 'Sight' } as const;
const PLACE_KINDS: Partial<Record<Nameable['kind'], string>> = {
  city: 'city',
  town: 'town',
  village: 'village',
  airfield: 'airfield',
  harbour: 'harbour',
  oldTown: 'old town',
  park: 'park',
  midrise: 'district',
};

/** By the flight's clock, so that a pause holds it. */
function fading(since: number, seconds: number, fadeIn: number = SHOWN.fade): (now: Frame) => number {
  return ({ attempt: { time } }) => Math.min(1, (time - since) / fadeIn, (since + seconds - time) / SHOWN.fade);
}

function gateAhead({ attempt, finds, latest }: Roam): RaceGate | undefined {
  const { position, n } = attempt.player.figure.pose;
  const isAhead = (gate: RaceGate): boolean => {
    const way = new Vector3(...gate.position).sub(position);
    const distance = way.length();
    // From the side, there is no way through it.
    const isFacing = Math.abs(depthPast(gate, position)) > distance / 3;
    return distance < APPROACH.within && isFacing && -way.dot(n) > APPROACH.ahead * distance - gate.radius;
  };
  return latest.gate?.gate ?? finds.gates.find(isAhead);
}

/** One at a time: a cube that was just taken, a gate ahead, or the name of a place. */
function Banner({ frame, guide, roam }: Props): JSX.Element | null {
  const { time } = roam.attempt;
  const { cube, place } = roam.latest;
  if (cube && time - cube.time < SHOWN.cube && !roam.latest.gate) {
    return (
      <Fading key="cube" frame={frame} name="banner first" opacityIn={fading(cube.time, SHOWN.cube, SHOWN.snap)}>
        <span class="label">{cube.count === cube.total ? 'Every cube found' : 'Cube found'}</span>
        <strong>{`${cube.count} of ${cube.total}`}</strong>
      </Fading>
    );
  }
  const gate = gateAhead(roam);
  if (gate) {
    return (
      <p key="gate" class="banner for-gate">
        <span class="label">{roam.latest.gate ? 'Get ready' : 'Fly through to race'}</span>
        <strong>{guide.raceName(gate)}</strong>
      </p>
    );
  }
  const seconds = place?.isFirst ? SHOWN.firstSight : SHOWN.place;
  if (!place || time - place.time > seconds) return null;
  return (
    <Fading
      key={place.time}
      frame={frame}
      name={place.isFirst ? 'banner first' : 'banner'}
      opacityIn={fading(place.time, seconds)}
    >
      {place.isFirst && <span class="label">{`Discovered · ${PLACE_KINDS[place.kind] ?? 'landmark'}`}</span>}
      <strong>
        <bdi translate={false}>{place.name}</bdi>
      </strong>
    </Fading>
  );
}

function ChainBoard({ frame, roam: { chain, latest, attempt } }: Props): JSX.Element | null {
  const { latest: feat, feats, sum, multiplier, left } = chain;
  if (feat) {
    return (
      <div key="chain" class="chain">
        <span key={feats} class="feat">{`${feat.words} +${pointsText(feat.points)}`}</span>
        {feats > 1 && <strong translate={false}>{pointsText(sum) + (multiplier > 1 ? ` × ${multiplier}` : '')}</strong>}
        <progress aria-label="Time left to add to the chain" value={left.toFixed(2)} />
      </div>
    );
  }
  const end = latest.chain;
  if (!end || attempt.time - end.time > SHOWN.chain) return null;
  const isLost = end.outcome === 'lost';
  const words = end.isBest ? 'Your best chain' : 'Banked';
  return (
    <Fading
      key="end"
      frame={frame}
      name={isLost ? 'chain lost' : 'chain won'}
      opacityIn={fading(end.time, SHOWN.chain, SHOWN.snap)}
    >
      <span class="label">{isLost ? 'Chain lost' : words}</span>
      <strong translate={false}>{pointsText(end.points)}</strong>
    </Fading>
  );
}

function Pointer({ frame, guide, roam }: Props): JSX.Element | null {
  const { suggestion, attempt } = roam;
  if (!suggestion || attempt.waypoint || roam.latest.gate) return null;
  const { kind, position, course, name } = suggestion;
  const distance = position.distanceTo(attempt.player.figure.pose.position);
  const own = course ? `Race: ${guide.raceName({ course })}` : name;
  // Beside an arrow there is room for only a word.
  const label = (onScreen(position, frame.camera.view) && own) || SUGGESTED[kind];
  return (
    <Drawing>
      <TargetMarker
        name={`suggestion to-${kind}`}
        frame={frame}
        placeIn={() => position}
        label={`${label} · ${distanceText(10 * Math.round(distance / 10), frame.settings.units)}`}
        sign={SIGN}
        isPlain={distance < PLAIN[kind]}
      />
    </Drawing>
  );
}

export function Sightseeing({ frame }: { frame: Frame }): JSX.Element | null {
  const { explorer, settings, isUnderWay, attempt, isGentle } = frame;
  const { guide } = explorer;
  const roam = guide?.roam;
  if (!guide || !roam || !isUnderWay || !settings.showHud) return null;
  const props = { frame, guide, roam };
  // A landing and a launch need the pilot's eyes, and have words of their own.
  const { aids, player } = attempt;
  const isBusy =
    player.wreck ?? aids.final ?? aids.flare ?? player.instruments?.cable ?? player.instruments?.isOnGround;
  const flashIn = (now: Frame): number =>
    settings.speedEffects * (1 - (now.attempt.time - (roam.latest.cube?.time ?? -Infinity)) / SHOWN.flash);
  return (
    <>
      {!isGentle && flashIn(frame) > 0 && <Fading frame={frame} name="rim cube" opacityIn={flashIn} />}
      {!isBusy && <Pointer {...props} />}
      {!isBusy && <Banner {...props} />}
      {!frame.input.holding && <ChainBoard {...props} />}
    </>
  );
}
