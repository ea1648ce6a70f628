// Edits the photo's camera by numbers, as a look-at or as axes.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MathUtils, Vector3 } from 'three';
import type { Photo } from '../../app/viewing/photo';
import { faultIn, LookAt, type LookAtFault } from '../../camera/look-at';
import { pointIn } from '../../storage/link';
import { Button } from '../parts';
import { Options } from '../settings/fields';

const PARTS = ['eye', 'centre', 'up'] as const;
type Part = (typeof PARTS)[number];

interface Edit {
  /** It is dropped once the camera has moved on from this. */
  readonly of: LookAt;
  readonly drafts: Partial<Record<Part, string>>;
  readonly message: string;
}

const FAULTS: Record<LookAtFault, string> = {
  'eye at centre': 'The eye is at the centre, so it looks nowhere.',
  'no up': 'Up has no length.',
  'up along sight': 'Up lies along the line of sight, so there is no right or left.',
};
const LABELS = {
  'look-at': { eye: 'Eye', centre: 'Centre', up: 'Up' },
  axes: { eye: 'Position', centre: 'Along −n', up: 'Toward v' },
} as const;
const STEPS = { tilt: [-10, -1, 1, 10], truck: [-10, -1, 1, 10] } as const;

const textOf = (vector: Vector3): string =>
  vector
    .toArray()
    .map((value) => Math.round(1000 * value) / 1000 + 0)
    .join(', ');

export function CameraForms({ photo }: { photo: Photo }): JSX.Element {
  const [form, setForm] = useState<'look-at' | 'axes'>('look-at');
  // What has been typed and not yet taken. It is kept after a fault, so that two parts can change together.
  const [edit, setEdit] = useState<Edit>();
  const { drafts, message }: Omit<Edit, 'of'> = edit?.of === photo.lookAt ? edit : { drafts: {}, message: '' };
  const refuse = (cause: string): void =>
    setEdit({ of: photo.lookAt, drafts, message: `${cause} The view is unchanged.` });
  const take = (next: LookAt): void => {
    photo.adoptForm(next);
    setEdit(undefined);
  };

  const apply = (): void => {
    const given = PARTS.map((part) => (drafts[part] === undefined ? photo.lookAt[part] : pointIn(drafts[part])));
    const [eye, centre, up] = given.map((point) => point && new Vector3().copy(point));
    const fault = eye && centre && up && faultIn(eye, centre, up);
    if (fault) refuse(FAULTS[fault]);
    else if (eye && centre && up) take(new LookAt(eye, centre, up));
    else
      refuse(
        `The ${PARTS[given.indexOf(undefined)]} needs three numbers, x, y, z, within 10,000 km across and 20 km up.`,
      );
  };
  const step = (move: keyof typeof STEPS, by: number): void => {
    const amount = move === 'tilt' ? MathUtils.degToRad(by) : by;
    if (form === 'axes') photo.adopt(photo.camera.clone()[move](amount));
    else take(photo.lookAt[move](amount));
  };
  const pressKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') apply();
    if (event.key !== 'Escape' || Object.keys(drafts).length === 0) return;
    // It takes back what was typed, and must not leave photo mode as well.
    event.stopPropagation();
    setEdit(undefined);
  };

  return (
    <div class="camera-forms">
      <Options
        label="Form"
        options={[
          ['look-at', 'Look-at'],
          ['axes', 'Axes'],
        ]}
        value={form}
        onChange={setForm}
      />
      {PARTS.map((part) => (
        <label key={part} class="field">
          {LABELS[form][part]}
          <input
            type="text"
            autocomplete="off"
            value={drafts[part] ?? textOf(photo.lookAt[part])}
            onInput={({ currentTarget }) =>
              setEdit({ of: photo.lookAt, drafts: { ...drafts, [part]: currentTarget.value }, message })
            }
            onChange={apply}
            onKeyDown={pressKey}
          />
        </label>
      ))}
      <p class="fault-note" role="alert">
        {message || (photo.isUnderground && 'This looks from under the ground, which is drawn only from above.')}
      </p>
      {(['tilt', 'truck'] as const).map((move) => (
        <fieldset key={move} class="field">
          <legend>{move === 'tilt' ? 'Tilt' : 'Truck'}</legend>
          <div class="options">
            {STEPS[move].map((by) => (
              <Button key={by} onPress={() => step(move, by)}>
                {`${by < 0 ? '−' : '+'}${Math.abs(by)}${move === 'tilt' ? '°' : ' m'}`}
              </Button>
            ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
