import type { View } from '../camera/view';
import type { ViewName } from '../camera/views';
import type { Attempt } from '../challenges/attempt';
import type { Replay } from '../challenges/replay';
import type { Scene, SceneEvent } from '../challenges/scene';
import type { Controls } from '../flight/controls';
import type { Context } from '../input/device';
import type { Input } from '../input/input';
import type { Wreck } from '../sim/wreck';
import type { Progress } from '../storage/progress';
import type { Settings } from '../storage/settings';
import type { Sky } from '../world/weather/sky';
import type { Career } from './career';
import type { Choice, Friend } from './choice';
import type { Explorer } from './explorer';
import type { Logbook } from './logbook';
import type { Phase, ScreenRules } from './screens/rules';
import type { Screen } from './screens/screen';
import type { SharedLink, Task } from './sharing/transfers';
import type { Inspector } from './viewing/inspector';
import type { Photo } from './viewing/photo';

export interface CameraState {
  readonly view: View;
  /** The view in force, which the title, a crash and a photo set aside. */
  readonly chosen: ViewName;
  /** The one for replays and the tour, where `auto` cuts between them. */
  readonly watching: ViewName | 'auto';
  /** Which side of the craft the eye is on. A wreck has neither. */
  readonly side?: 'inside' | 'outside';
  /** The eye travels along with the craft, and looks where it goes. */
  readonly isAboard: boolean;
  /** The eye hangs clear of the craft, and does not tilt with it. */
  readonly isOnGimbal: boolean;
  /** The pilot is looking down at the panel. */
  readonly isGlancing: boolean;
  readonly inspector?: Inspector;
}

/** The app as it stands, for the picture, the sound, the UI and the telemetry to read. */
export interface Frame {
  readonly screen: Screen;
  readonly rules: ScreenRules;
  readonly phase: Phase;
  /** Flying or crashed: the flight runs, and no menu is open. */
  readonly isUnderWay: boolean;
  /** A flight or a replay is running. */
  readonly isPlaying: boolean;
  /** The city's clock has stopped. */
  readonly isStill: boolean;
  /** Something that the player asked for is being fetched or planned. */
  readonly isWaiting: boolean;

  readonly choice: Choice;
  readonly friend?: Friend;
  readonly attempt: Readonly<Attempt>;
  /** What is shown: the attempt, the one before while that is not ready, or a replay. */
  readonly scene: Readonly<Scene>;
  readonly replay?: Readonly<Replay>;
  readonly photo?: Photo;
  readonly wreck?: Wreck;
  /** Seconds that the city has been in motion, the title's included. */
  readonly cityTime: number;
  readonly sky: Sky;
  /** The hour that the flight has come to. The sky may still be on its way there. */
  readonly hour: number;
  /** The player or their system has asked for no flashes. */
  readonly isGentle: boolean;
  /** What happened to the scene's subject since the last frame. */
  readonly events: readonly SceneEvent[];
  readonly camera: CameraState;

  readonly controls: Controls;
  readonly context: Context;
  readonly input: Readonly<Input>;
  /** The player has hardly flown with this scheme yet. */
  readonly needsHints: boolean;
  readonly settings: Settings;
  readonly progress: Readonly<Progress>;
  readonly career: Readonly<Career>;
  readonly explorer: Readonly<Explorer>;
  readonly logbook: Readonly<Logbook>;
  readonly notices: readonly string[];
  readonly link?: SharedLink;
  readonly task?: Task;
}
