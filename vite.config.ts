import { basename } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import type { Plugin, ViteUserConfig } from 'vitest/config';
import { bareShaders } from './build/bare-shaders.ts';
import { boundImports } from './build/bound-imports.ts';
import { withoutDeadCode } from './build/dead-code.ts';

const DESCRIPTION = 'Fly, race and photograph endless lands and cities of cubes, in your browser.';
const INK = '#0c1220';
/** Syntax and CSS are lowered to what these can read. docs/maintainers/hosting.md has the oldest versions that play. */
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

const LEFT_OUT = `throw new Error('Left out of the build: see vite.config.ts')`;

/** Replaces the bodies of the functions and methods of these names that stand at this indent. */
function hollow(indent: string, names: string, body = LEFT_OUT): [RegExp, string] {
  return [
    new RegExp(`^(${indent}(?:static |function )?(?:${names})\\().*\\{$[\\s\\S]*?^${indent}\\}`, 'gm'),
    `$1) { ${body} }`,
  ];
}

/**
 * The parts of three and cannon-es that never run here, and that the bundler cannot tell from the rest. Every material
 * is a raw shader, every pass is our own, and every contact is a sphere's. Without them the game is 78 KB less, gzipped.
 */
const UNUSED: Record<string, [RegExp, string][]> = {
  'three.module.js': [
    [
      /^class (WebGLCubeRenderTarget|PMREMGenerator|CubeMapGenerator|BackgroundBlurGenerator|WebXRManager|WebXRDepthSensing) [\s\S]*?^\}$/gm,
      'let $1;',
    ],
    [/^\t\t\/\/ S3TC$[\s\S]*?(?=^\t\tif \( p === UnsignedInt248Type \))/gm, ''],
    [/^((?:var|const) [\w$]+ = )".*\\n.*";$/gm, '$1"";'],
    [/^const ShaderLib = \{$[\s\S]*?^ShaderLib\.physical = [\s\S]*?^\};$/gm, 'const ShaderLib = {};'],
    [
      /new (PMREMGenerator|CubeMapGenerator|BackgroundBlurGenerator|WebGLCubeRenderTarget|WebGLOutput)\(.*\)|getDFGLUT\(\);/g,
      'null;',
    ],
    [/new WebGLShadowMap\(.*\)/g, '{ enabled: false, render() {} }'],
    [/new WebGLMorphtargets\(.*\)|new WebGLUniformsGroups\(.*\)/g, '{ dispose() {} }'],
    [
      /new WebXRManager\(.*\)/g,
      'Object.assign(new EventDispatcher(), { enabled: false, dispose() {}, getEnvironmentBlendMode() {} })',
    ],
    hollow(
      '\t',
      'refresh(Fog)?Uniforms\\w*|addToRenderList|setupView|uploadCubeTexture|updateMultisampleRenderTarget',
      '',
    ),
    [/^\tfunction setup\( lights \) \{$[\s\S]*?^\t\}$/gm, 'function setup() {}'],
    hollow('\t\t', 'renderTransmissionPass|getProgramVariant'),
    // A raw shader's program follows from its text and its defines, and from nothing about the object, the lights or the target.
    [/\bparameters\.isRawShaderMaterial\b/g, 'true'],
    [/^\t(vertex|fragment)Shader = (resolveIncludes|replace\w+Nums|unrollLoops)\(.*$/gm, ''],
    [/^\tconst (shadowMapTypeDefine|envMap\w+Define|customVertexExtensions) = .*$/gm, ''],
    [
      /^\t\t\tprecision: precision,$[\s\S]*?^(\t\t\thasPositionAttribute: .*)$[\s\S]*?(?=^\t\t\tindex0AttributeName:)/gm,
      '$1\n',
    ],
    [
      /^(\t\t\tif \( material\.version === materialProperties\.__version \) \{)$[\s\S]*?(?=^\t\t\t\} else \{$)/gm,
      '$1\n',
    ],
    hollow('\t\t', 'updateCommonMaterialProperties', ''),
    // Nothing has three's lights, clipping planes, environment or background picture.
    [/if \( materialProperties\.needsLights\b/g, 'if ( false'],
    [/\b_clippingEnabled === true/g, 'false'],
    [/new WebGLClipping\(.*\)/g, '{ init() {} }'],
    [/new WebGLEnvironments\(.*\)/g, '{ get: () => null, dispose() {} }'],
    [/^const DATA = new Uint16Array\([\s\S]*?^\] \);$/gm, ''],
    [/new FrustumArray\(\)/g, 'null'],
    // No target is multisampled.
    [/\buseMultisampledRTT\( renderTarget \)(?! \{)|\brenderTarget\.samples > 0/g, 'false'],
    [
      /^(\t\tthis\.(?:readRenderTargetPixels\w*|copyTextureToTexture|copyFramebufferToTexture|setEffects|setNodesHandler|setRenderTarget(?:Textures|Framebuffer)|resetState)) = [\s\S]*?^\t\t\};$/gm,
      '',
    ],
  ],
  'three.core.js': [
    [/^Color\.NAMES = .*$/gm, ''],
    // No texture is compressed.
    [/^\t\t\/\/ https:.*_s3tc_srgb\/$[\s\S]*?(?=^\t\}$)/gm, ''],
    [/^(PropertyBinding|\w*KeyframeTrack)\.[\w.]+ = [^;]*;$/gm, ''],
    hollow(
      '\t',
      '(to|from)JSON|raycast|_computeIntersections|compute(Tangents|VertexNormals)|toNonIndexed|setStyle|getVertexPosition|[gs]etMorphAt|transformUv|updateCoordinateSystem|multiplyQuaternionsFlat|slerpFlat|setHSL|getHSL|lerpHSL|makeRotationFromEuler|attach',
    ),
  ],
  'cannon-es.js': [
    hollow('  ', 'emitContactEvents', ''),
    hollow('  ', '(box|convex|plane)[A-Z]\\w+|sphere(Plane|Convex|Heightfield|Particle|Trimesh)'),
    hollow(
      '  ',
      'clip\\w+|findSeparatingAxis|testSepAxis|pointIsInside|_intersect\\w+|intersect(World|Body|Bodies|Shape)|raycast\\w+|rayTest|toEuler|reverse',
    ),
  ],
};

function withoutUnusedParts(): Plugin {
  return {
    name: 'without-unused-parts',
    apply: 'build',
    transform: (code, id) =>
      UNUSED[basename(id)]?.reduce((left, [part, standIn]) => {
        if (left.search(part) < 0) throw new Error(`${basename(id)} no longer has ${part}`);
        return left.replace(part, standIn);
      }, code),
  };
}

/** Vite would bundle the worker apart, with a second copy of the world. As one more entry, it shares the page's. */
function workerAsEntry(): Plugin {
  return {
    name: 'worker-as-entry',
    apply: 'build',
    enforce: 'pre',
    transform(code, id): string | undefined {
      if (!id.endsWith('/worker-builder.ts')) return undefined;
      const file = this.emitFile({
        type: 'chunk',
        id: id.replace('worker-builder', 'chunk-worker'),
        name: 'chunk-worker',
      });
      return code.replace("new URL('./chunk-worker.ts', import.meta.url)", `import.meta.ROLLUP_FILE_URL_${file}`);
    },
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

const MOCKING = ['test/unit/extension.test.ts', 'test/unit/platform.test.ts', 'test/unit/worker.test.ts'];

const game: ViteUserConfig = {
  base: './',
  publicDir: 'assets/public',
  plugins: [pageTags(), bareShaders(), withoutUnusedParts(), withoutDeadCode(), workerAsEntry(), offline],
  // One fixed port, because a browser keeps saved data per origin.
  server: { port: 5280 },
  preview: { port: 5280, strictPort: true },
  build: {
    target: BROWSERS,
    // Each of the two minifiers finds what the other misses.
    minify: 'terser',
    terserOptions: { ecma: 2020, safari10: false, compress: { passes: 2 } },
    rolldownOptions: { output: { minify: true }, checks: { bundlerTimings: false } },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
  },
  // The medals' worker is bundled apart. To share its courses and crafts would split the first download, and add to it.
  worker: { format: 'es', plugins: () => [withoutUnusedParts()] },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Files that share their modules start warm, which saves a sixth of the time. One that mocks a module or the browser cannot.
    projects: [
      {
        extends: true,
        plugins: [boundImports()],
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          setupFiles: 'test/support/kinds.ts',
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
  },
};

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default ({ isSsrBuild }: { isSsrBuild?: boolean }): ViteUserConfig => (isSsrBuild ? command : game);
