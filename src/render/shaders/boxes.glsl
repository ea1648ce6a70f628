// Every box of the city that is not far off: its walls, windows, roofs and signs.
#include "common"
#include "air"
#include "light"
#include "land-shade"
#define carried varying
#include "box-face"
// Of three cascades, a box that is close lies in the first two, and any other in the last two.
#if CASCADES == 3 && defined(CLOSE_UP)
  #define WIDEST 1
#elif CASCADES == 3
  #define FINEST 1
#endif
#include "shadow"

varying vec4 vHaze;
// From −1 to 1 across the face.
varying vec2 vFace;

#ifdef VERTEX
  void main() {
    Corner corner = unpack(uEye);
    describe(corner, corner.place);
    placeShadow(vWorld, corner.normal);
    vFace = 2.0 * faceCorner() - 1.0;
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld + vec3(0.0, corner.lift, 0.0));
  }
#else
  #include "tone"
  #include "output"
  #include "edge"
  #include "box-light"

  void main() {
    vec2 blur = fwidth(vCell.xy) + 1e-5;
    vec2 within = saturate((1.0 - abs(vCell.zw)) / (fwidth(vCell.zw) + 1e-5) + 0.5);
    vec4 texel = windowTexel(vCell.xy + round(vGlass.zw), blur);
    float foot = saturate(1.0 - (vHeight - vScale.w) / FOOT);
    vec3 ambient = ambientOnBox(foot * foot);
    float sun = sunlight(vWorld) * landLight();
    vec3 light;
    if (isBare()) {
      mat2x3 surface = bareSurface(both(within), blur, texel);
      light = surface[0] * (directLight(vNormal.xyz) * sun + ambient) + surface[1];
    } else {
      light = facade(sightTo(vWorld), within, blur, texel, sun, ambient);
    }
    show(hazed(light, vHaze));
    pixel.a = packEdge(vFace);
  }
#endif
