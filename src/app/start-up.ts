// Makes the app's parts, from the address and from what the browser has stored.
import { CAREER_MODE } from '../challenges/modes';
import { DEFAULT_CRAFT } from '../crafts/catalogue';
import type { Input } from '../input/input';
import { readLastPlace } from '../storage/last-place';
import { craftAndStart, describesFlight, namesMode, namesPlace, readLink, settingsIn } from '../storage/link';
import { Progress } from '../storage/progress';
import { isRunFragment } from '../storage/run-fragment';
import { defaultSettings } from '../storage/settings';
import { SettingsStore } from '../storage/settings-store';
import { LINK_DEFAULT, SHOWCASE } from '../world/lands';
import { Address, choiceIn } from './address';
import { Career } from './career';
import type { Parts } from './handlers/parts';
import { lateCode, loadCrafts, loadLateCode } from './late-code';
import { Notices } from './notices';
import { PlaceMemory } from './place-memory';
import type { AddressValue, Platform } from './platform';
import { Flow } from './screens/flow';
import { ScreenStack } from './screens/stack';
import { Session } from './session';
import { Transfers } from './sharing/transfers';
import { SkyKeeper } from './sky-keeper';
import { Director } from './viewing/director';

export interface Environment {
  readonly platform: Platform;
  /** It is a function because merely reading `localStorage` can throw. */
  readonly storage: () => Storage;
  readonly storageManager?: StorageManager;
  /** Without it, the page plans everything itself. */
  readonly createPlanWorker?: () => Worker;
  readonly prefersReducedMotion: boolean;
}

const LIFTED = 'The link’s “at” leaves the craft no room to fly, so you start above it.';

/** Fetches whatever late code the first frame needs after all, for this address and these saved settings. */
export async function loadCodeFor(address: AddressValue, storage: () => Storage): Promise<void> {
  const { query } = address;
  // A mode cannot be read until the kinds have come.
  if (namesMode(query) || holdsRun(address) || readLink(query).link.camera) await loadLateCode();
  else {
    const saved = new SettingsStore(storage, defaultSettings(false), {}, () => {}).current;
    if (craftAndStart(readLink(query).link, saved).craft !== DEFAULT_CRAFT.name) await loadCrafts();
  }
}

function holdsRun({ fragment, state }: AddressValue): boolean {
  return isRunFragment(fragment) || (state?.file ?? state?.oldRecord) !== undefined;
}

export function startUp(input: Input, environment: Environment): Parts {
  const { platform, storage, storageManager, prefersReducedMotion } = environment;
  const address = platform.readAddress();
  const { query, fragment } = address;
  const { link, notices: faults } = readLink(query);
  const hasRun = isRunFragment(fragment);
  const hasPlace = link.land !== undefined || namesPlace(query);
  const home = readLastPlace(storage) ?? SHOWCASE;
  const stack = new ScreenStack();
  const notices = new Notices(() => stack.top);
  const store = new SettingsStore(storage, defaultSettings(prefersReducedMotion), settingsIn(link), notices.announce);
  const progress = new Progress(notices.announce, storageManager);
  const choice = choiceIn(link, store.current, hasPlace || hasRun ? LINK_DEFAULT : home);
  const isAsked = describesFlight(query) || holdsRun(address);
  // A stage brings its own city, so a link to one says nothing of the player's.
  const namesCity = hasPlace && choice.mode !== CAREER_MODE;
  const late = lateCode();
  const place = late?.placeOfPhoto(link) ?? choice.place;
  const session = new Session({ ...choice, place, isAsked }, store, progress.records, namesCity ? undefined : home);
  const career = new Career(progress.ledger);
  const flow = new Flow(stack, session, input, store, progress, career);

  const photo = late?.photoIn(link, session.attempt, store.current.hour);
  if (late && photo) {
    stack.open({ name: 'photo', photo, isFromLink: true });
    flow.cityTime = link.clock ?? 0;
    faults.push(...late.faultsOfPhoto(link, photo));
  } else if (link.at && session.attempt.wasLifted) {
    faults.push(LIFTED);
  }
  // A player may take off before the title has been read, so these follow them.
  for (const fault of faults) notices.announce(fault);

  return {
    ...{ session, flow, notices, input, store, progress, platform, prefersReducedMotion, career },
    address: new Address(platform, session, store, () => stack.find('photo')?.isFromLink === true),
    placeMemory: new PlaceMemory(storage, session, flow, namesCity && !hasRun),
    skyKeeper: new SkyKeeper(store, flow, () => stack.find('photo')?.photo),
    director: new Director(link.view),
    transfers: new Transfers(platform, () => stack.top),
  };
}
