import './photo.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MathUtils, type Vector2 } from 'three';
import { type Photo, SIZES } from '../../app/viewing/photo';
import { photoQuery } from '../../app/viewing/photo-link';
import { clockTime } from '../../app/wording';
import { PROJECTIONS } from '../../camera/projections';
import type { View } from '../../camera/view';
import { RANGES } from '../../storage/settings';
import { framingKeys } from '../framing-keys';
import { Gestures } from '../gestures';
import { Button, KeyList, Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { BackButton } from '../screens/buttons';
import { WeatherOptions } from '../screens/flight-options';
import { LinkBox } from '../screens/link-box';
import { Options, Slider, Switch } from '../settings/fields';

/** A photo keeps the window's shape, and fits within these. */
const RESOLUTIONS = [
  { name: 'HD', long: 1920, short: 1080 },
  { name: '4K', long: 3840, short: 2160 },
] as const;

/** A drag across half the picture swings an orbit by this many radians. */
const ORBIT_TURN = 1.6;
/** In metres: how far off the subject is taken to be, for a drag or the wheel, where none is picked. */
const USUAL_DEPTH = 220;

/** The picture follows the pointer. */
function drag(photo: Photo, { projection }: View, by: Vector2, isSecond: boolean): void {
  const [across, up] = [by.x / projection.elements[0], by.y / projection.elements[5]];
  const depth = photo.isParallel ? 1 : (photo.pivot?.distanceTo(photo.camera.position) ?? USUAL_DEPTH);
  if (photo.pivot && !isSecond) photo.turn(ORBIT_TURN * by.x, ORBIT_TURN * 0.6 * by.y);
  else if (isSecond || photo.isParallel) photo.move(-across * depth, -up * depth, 0);
  else photo.turn(-across, -up);
}

function zoom(photo: Photo, factor: number): void {
  const depth = photo.isParallel ? photo.span : (photo.pivot?.distanceTo(photo.camera.position) ?? USUAL_DEPTH);
  photo.move(0, 0, depth * Math.log(factor));
}

function PivotMark({ photo: { pivot }, view }: { photo: Photo; view: View }): JSX.Element | null {
  const at = pivot?.clone().applyMatrix4(view.matrix);
  if (!at || Math.max(...at.toArray().map(Math.abs)) > 1) return null;
  return <span class="pivot" style={{ left: `${50 + 50 * at.x}%`, top: `${50 - 50 * at.y}%` }} />;
}

function Lens({ photo }: { photo: Photo }): JSX.Element {
  const cant = MathUtils.radToDeg(photo.camera.bank);
  return (
    <>
      <Options
        label={photo.projection === 'orthographic' ? 'Projection: orthographic, turned freely' : 'Projection'}
        options={PROJECTIONS.map((name) => [name, name] as const)}
        value={PROJECTIONS.find((name) => name === photo.projection)}
        onChange={(name) => photo.choose(name)}
      />
      {photo.isParallel ? (
        <Slider
          key="span"
          label="Height"
          range={SIZES.span}
          step={20}
          value={photo.size}
          format={(size) => `${Math.round(size)} m`}
          onChange={(size) => photo.adjust({ size })}
        />
      ) : (
        <Slider
          label="Field of view"
          range={SIZES.fieldOfView}
          step={1}
          value={photo.size}
          format={(size) => `${Math.round(size)}°`}
          onChange={(size) => photo.adjust({ size })}
        />
      )}
      <Slider
        label="Cant"
        range={{ min: -180, max: 180 }}
        step={1}
        value={cant}
        format={(degrees) => `${Math.round(degrees) + 0}°`}
        onChange={(degrees) => photo.camera.cant(MathUtils.degToRad(degrees - cant))}
      />
      <Slider
        label="Hour"
        range={RANGES.hour}
        step={0.1}
        value={photo.hour}
        format={clockTime}
        onChange={(hour) => photo.adjust({ hour })}
      />
      <WeatherOptions value={photo.weather} onChange={(weather) => photo.adjust({ weather })} />
    </>
  );
}

export function SavingPhoto(ui: UiProps): JSX.Element {
  return (
    <Menu name="saving" label="Saving">
      <p role="status">Building the city in full for your photo…</p>
      <BackButton {...ui} label="Cancel" />
    </Menu>
  );
}

export function PhotoScreen({ frame, send, screen: { photo } }: ScreenProps<'photo'>): JSX.Element {
  const { view, inspector } = frame.camera;
  const [isFolded, setFolded] = useState(false);
  const keys = framingKeys(frame);
  const hints = <KeyList name="hints" rows={keys.photo} />;
  // The gestures take one line. The keys take many, and would push the options out of sight.
  const isByTouch = frame.input.device.kind === 'touch';
  return (
    <>
      <Gestures
        onDrag={(by, isSecond) => drag(photo, view, by, isSecond)}
        onZoom={(factor) => zoom(photo, factor)}
        onTap={(at) => photo.orbit(at)}
      />
      <PivotMark photo={photo} view={view} />
      {/* It takes no focus as it opens, since Enter must not save or leave by surprise. */}
      <section class={isFolded ? 'menu panel photo folded' : 'menu panel photo'} aria-label="Photo mode">
        <div class="buttons">
          <Button onPress={() => setFolded(!isFolded)}>{isFolded ? 'Options' : 'Hide'}</Button>
          <Button hint={keys.leave} onPress={() => send('close')}>
            Back
          </Button>
        </div>
        {!isFolded && (
          <>
            {/* The panel scrolls in most windows, so what it is for comes first. */}
            <div class="buttons">
              {RESOLUTIONS.map(({ name, long, short }) => (
                <Button key={name} onPress={() => send('savePhoto', long, short)}>
                  Save {name}
                </Button>
              ))}
              <Button onPress={() => send('sharePhoto')}>Copy link</Button>
              {photo.isParallel && <Button onPress={() => photo.turnQuarter()}>Quarter turn</Button>}
            </div>
            {frame.link && <LinkBox frame={frame} of={photoQuery(frame.scene, photo, frame.cityTime)} />}
            {isByTouch && hints}
            <Lens photo={photo} />
            <Switch
              label="Orbit a point"
              value={photo.pivot !== undefined}
              onChange={(is) => photo.orbit(is ? { x: 0, y: 0 } : undefined)}
            />
            <Switch label="Craft" value={photo.showsCraft} onChange={(showsCraft) => photo.adjust({ showsCraft })} />
            <Switch label="Inspector" value={inspector !== undefined} onChange={() => send('toggleInspector')} />
            {!isByTouch && hints}
          </>
        )}
      </section>
    </>
  );
}
