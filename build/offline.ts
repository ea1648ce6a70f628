import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { DESCRIPTION, INK } from './identity.ts';

/** The manifest, and a service worker that keeps every file. */
export function offline(): Plugin[] {
  return VitePWA({
    // src/storage/offline.ts registers it, and says when a new version may take over.
    injectRegister: false,
    manifest: {
      name: 'Cubewing',
      short_name: 'Cubewing',
      description: DESCRIPTION,
      display: 'fullscreen',
      background_color: INK,
      theme_color: INK,
      icons: [192, 512].flatMap((size) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,wav,svg,png}'],
      ignoreURLParametersMatching: [/./],
      // Under a sub-path, the pages beside the game are not its to answer for.
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
