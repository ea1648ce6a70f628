import { basename } from 'node:path';
import type { Plugin } from 'vite';

const LEFT_OUT = `throw new Error('Left out of the build: see build/unused-parts.ts')`;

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

export function withoutUnusedParts(): Plugin {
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
