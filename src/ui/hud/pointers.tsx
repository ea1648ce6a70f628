// What the HUD marks in the city: ghosts, the waypoint, the target and the mouse's aim.
import type { JSX } from 'preact';
import { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import type { Ghost } from '../../challenges/scene';
import { scaleOf } from '../../courses/handling';
import { directionOf } from '../../flight/aim';
import { onScreen } from './drawing';
import { distanceText } from './readouts';
import { TargetMarker } from './target-marker';

const GHOST_NAMES: Record<Ghost['label'], string> = {
  rival: 'Challenge',
  best: 'Your best',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};
const SIGNS = {
  ghost: 'M-7-32l7 10l7-10z',
  leader: 'M-13-58l13 18l13-18z',
  aim: 'M-24 0a24 24 0 0 0 48 0a24 24 0 0 0-48 0M-24 0h-9M24 0h9',
  openAim: 'M-42-14a44 44 0 0 0 0 28M42-14a44 44 0 0 1 0 28',
} as const;
/** In metres. Nearer, a ghost has faded away. */
const GHOST_TAG_FROM = 12;
/** In HUD units. A tag this near to the target, or to another tag, gives way. */
const TAG_ROOM = 70;
/** In metres. Nearer, a ring marks itself. */
const RING_IS_PLAIN = 450;
const FAR = 1e5;

/** A tag fades while it lies over the target. */
function GhostTags({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, camera } = frame;
  const { view } = camera;
  const { target } = attempt.status;
  const from = GHOST_TAG_FROM * scaleOf(attempt.player.craft);
  const aimedAt = target && onScreen(target, view);
  const tags = attempt.ghosts.flatMap(({ label, actor }) => {
    const { position } = actor.figure.pose;
    const at = position.distanceTo(view.camera.position) > from && onScreen(position, view);
    return at ? { label, position, at } : [];
  });
  return (
    <>
      {tags.map(({ label, position, at }, i) => {
        const below = tags.slice(0, i).filter((other) => other.at.distanceTo(at) < TAG_ROOM).length;
        const isOverTarget = aimedAt !== undefined && aimedAt.distanceTo(at) < TAG_ROOM;
        return (
          <g key={label} class={isOverTarget ? 'tag faint' : 'tag'} style={{ '--stacked': below }}>
            <TargetMarker
              frame={frame}
              name={`ghost of-${label}`}
              placeIn={() => position}
              label={GHOST_NAMES[label]}
              sign={SIGNS.ghost}
              isQuiet
            />
          </g>
        );
      })}
    </>
  );
}

/** On final the runway has marks of its own, and the aim's is open too. */
export function Pointers({ frame, isFinal = false }: { frame: Frame; isFinal?: boolean }): JSX.Element {
  const { attempt, camera, settings } = frame;
  const { waypoint, aim, leader, player } = attempt;
  const { target, markers, viewfinder } = attempt.status;
  const { position } = player.figure.pose;
  const distanceTo = (place: Vector3): string => distanceText(place.distanceTo(position), settings.units);
  const levelWith = ({ x, z }: { x: number; z: number }): Vector3 => new Vector3(x, position.y, z);
  const isRing = markers?.shape === 'ring' && !leader;
  const isNear = (place: Vector3): boolean =>
    place.distanceTo(camera.view.camera.position) < RING_IS_PLAIN * scaleOf(player.craft);
  return (
    <>
      {attempt.ghosts.length > 0 && <GhostTags frame={frame} />}
      {waypoint && (
        <TargetMarker
          frame={frame}
          name="waypoint"
          placeIn={() => levelWith(waypoint)}
          label={distanceTo(levelWith(waypoint))}
        />
      )}
      {target && (
        <TargetMarker
          frame={frame}
          name="target"
          placeIn={(now) => (isRing ? target : (now.attempt.status.target ?? target))}
          label={isRing || leader ? undefined : distanceTo(target)}
          sign={leader && SIGNS.leader}
          isPlain={isFinal || viewfinder !== undefined || (isRing && isNear(target))}
        />
      )}
      {aim && (
        <TargetMarker
          frame={frame}
          name="aim"
          placeIn={(now) =>
            directionOf(now.attempt.aim ?? aim)
              .multiplyScalar(FAR)
              .add(now.camera.view.camera.position)
          }
          sign={isFinal ? SIGNS.openAim : SIGNS.aim}
        />
      )}
    </>
  );
}
