import type { Persistence } from '../storage/persistence';
import type { Notices } from './notices';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const BY_HAND =
  'To install, choose Add to Home Screen, Add to Dock or Install in the browser’s share or main menu. From Safari the app starts empty, so export here, and open that file there.';

let offer: InstallOffer | undefined;

/** Call at the start. Chromium offers once to let the page ask for an install, and no other browser does. */
export function awaitInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    offer = event as InstallOffer;
  });
}

export async function install(notices: Notices, persistence: Persistence): Promise<void> {
  const asking = offer?.prompt();
  offer = undefined;
  if (!asking) notices.add(BY_HAND);
  await asking?.catch(() => notices.add(BY_HAND));
  // A browser keeps an installed game's data if it is asked again.
  await persistence.ask();
}
