import type { Plugin } from 'vite';
import { DESCRIPTION, INK } from './identity.ts';

const OWN = ['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest', 'media'].map(
  (kind) => `${kind}-src 'self'`,
);
const POLICY = ["default-src 'none'", ...OWN, "base-uri 'none'", "form-action 'none'"].join('; ');

/** Only in a build, since the development server writes styles into the page. */
export function pageTags(): Plugin {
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
