/** Undefined where the browser has no WebGL 2. */
export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | undefined {
  return (
    canvas.getContext('webgl2', { alpha: false, antialias: false, powerPreference: 'high-performance' }) ?? undefined
  );
}

export function isSoftware(context: WebGL2RenderingContext): boolean {
  const info = context.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
}
