// Each screen, with all that it remembers while it is open.
import type { Replay } from '../../challenges/replay';
import type { Question } from '../../challenges/status';
import type { Device } from '../../input/device';
import type { ControllerSetup } from '../controls/controller-setup';
import type { Rebinding } from '../controls/rebinding';
import type { RecordList } from '../sharing/record-list';
import type { MapState } from '../viewing/map-state';
import type { Photo } from '../viewing/photo';

export type Page = 'help' | 'settings' | 'cities' | 'records' | 'logbook' | 'lessons' | 'career';
export type ChooserTab = 'craft' | 'land' | 'weather' | 'hour' | 'mode';
export type Tab = 'flight' | 'sky' | 'picture' | 'comfort' | 'sound' | 'bindings' | 'axes' | 'quad';

type NoState = Record<never, never>;

/** A look at a flight from the title. `undo` puts back what was chosen before, if the player goes back there. */
export interface Preview {
  readonly undo?: () => void;
}

interface States {
  title: NoState;
  chooser: { tab: ChooserTab };
  /** `chapter` is the index of the one whose stages are listed, once the player has picked one. */
  career: Preview & { chapter?: number };
  briefing: Preview;
  /** It stays up for a moment after the finish. */
  flight: { secondsOver: number };
  pause: NoState;
  question: { readonly question: Question };
  results: NoState;
  epilogue: NoState;
  /** Asks before `proceed` ends an attempt that is at stake. `action` is the label of the button that does. */
  confirm: { readonly action: string; readonly proceed: () => void };
  help: NoState;
  /** `craft` is the one whose lessons are listed. */
  lessons: { craft: string };
  logbook: NoState;
  /** `device` is the one whose bindings and axes are shown. */
  settings: { tab: Tab; device: Device; readonly rebinding: Rebinding };
  wizard: { readonly setup: ControllerSetup };
  /** `typed` is what stands in the field. `keepsLand` is set by a pick, after which no name suggests a land. */
  cities: { typed: string; keepsLand: boolean };
  records: { readonly list: RecordList };
  replay: { readonly replay: Replay };
  map: { readonly map: MapState };
  photo: { readonly photo: Photo; readonly isFromLink?: boolean };
  savingPhoto: NoState;
  graphicsLost: { seconds: number };
}

export type ScreenName = keyof States;

export type Screen<Name extends ScreenName = ScreenName> = {
  [Each in Name]: { readonly name: Each; readonly onClose?: () => void } & States[Each];
}[Name];
