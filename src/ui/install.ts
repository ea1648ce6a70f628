import type { Send } from '../app/commands';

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

export async function install(send: Send): Promise<void> {
  const asking = offer?.prompt();
  offer = undefined;
  if (!asking) send('tell', BY_HAND);
  await asking?.catch(() => send('tell', BY_HAND));
  // A browser keeps an installed game's data if it is asked again.
  send('askToKeep');
}
