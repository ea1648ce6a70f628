import { VitePWA } from 'vite-plugin-pwa';
import type { Plugin, ViteUserConfig } from 'vitest/config';

const DESCRIPTION = 'Fly, race and photograph an endless city of cubes, in your browser.';
const INK = '#0c1220';
/** Syntax and CSS are lowered to what these can read. docs/hosting.md has the oldest versions that play. */
const BROWSERS = ['safari16', 'ios16', 'chrome111', 'firefox121'];
const OWN = ['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest', 'media'].map(
  (kind) => `${kind}-src 'self'`,
);
const POLICY = ["default-src 'none'", ...OWN, "base-uri 'none'", "form-action 'none'"].join('; ');

/** Only in a build, since the development server writes styles into the page. */
function pageTags(): Plugin {
  // Most sites that show previews want the picture's whole address, which only the host knows.
  const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? './';
  const preview = { title: 'Cubewing', description: DESCRIPTION, type: 'website', image: `${site}preview.jpg` };
  return {
    name: 'page-tags',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
      ...[
        { name: 'description', content: DESCRIPTION },
        { name: 'theme-color', content: INK },
        { name: 'twitter:card', content: 'summary_large_image' },
        ...Object.entries(preview).map(([name, content]) => ({ property: `og:${name}`, content })),
      ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' as const })),
    ],
  };
}

/** Shaders are imported as text, so the minifier leaves their comments and indents in. */
function bareShaders(): Plugin {
  return {
    name: 'bare-shaders',
    apply: 'build',
    transform: (code, id) => (id.endsWith('.glsl?raw') ? code.replace(/\/\/.*?(?=\\n)|(?<=\\n) +/g, '') : undefined),
  };
}

/** Every material here is a raw shader, so three's own shader library is never compiled. It is 25 KB of the first download. */
function withoutStockShaders(): Plugin {
  return {
    name: 'without-stock-shaders',
    apply: 'build',
    transform: (code, id) =>
      id.endsWith('/three.module.js') ? code.replace(/^((?:var|const) [\w$]+ = )".*\\n.*";$/gm, '$1"";') : undefined,
  };
}

const offline = VitePWA({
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

const game: ViteUserConfig = {
  base: './',
  publicDir: 'assets/public',
  plugins: [pageTags(), bareShaders(), withoutStockShaders(), offline],
  // One fixed port, because a browser keeps saved data per origin.
  server: { port: 5280 },
  preview: { port: 5280, strictPort: true },
  build: { target: BROWSERS, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, license: { fileName: 'licenses.md' } },
  worker: { format: 'es' },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
};

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default ({ isSsrBuild }: { isSsrBuild?: boolean }): ViteUserConfig => (isSsrBuild ? command : game);
