// Every box of the city: its walls, windows, roofs and signs.
#include "common"
#include "air"
#include "light"
#include "land-shade"

varying vec3 vWorld;
varying vec3 vNormal;
// Cells from the face's corner (xy), and from its middle as a share of the half that holds cells (zw).
varying vec4 vCell;
// The share of a cell that is glass (xy), and the first window's place in the window texture (zw).
varying vec4 vGlass;
// The wall's colour, and the finish.
varying vec4 vWall;
// The glass's tint, and how much it mirrors.
varying vec4 vPane;
// A cell's size, the canyon's depth, and the height of the box's foot over its street.
varying vec4 vScale;
// Light that the face gives off, and how cool its windows are.
varying vec4 vEmitted;
varying vec4 vHaze;
// From −1 to 1 across the face.
varying vec2 vFace;
// Over its street.
varying float vHeight;

const float TRAIT_STEPS = 16384.0;

#ifdef VERTEX
  #include "box-corner"

  void main() {
    Corner corner = unpack(uEye);
    Style style = corner.style;
    // A whole number of cells fits between the margins, so no window is cut by a corner.
    vec2 lead = style.margin * vec2(1.0, corner.finish > HOUSE);
    vec2 room = max(corner.size - lead - style.margin, 0.01);
    vec2 cell = room / max(round(room / style.cell), 1.0);
    vFace = 2.0 * faceCorner() - 1.0;
    vWorld = corner.world;
    vNormal = corner.normal;
    vCell = vec4((corner.place - lead) / cell, 2.0 * (corner.place - lead) / room - 1.0);
    vGlass = vec4(style.glass, mod(firstWindow(), 256.0));
    vWall = vec4(corner.albedo, corner.finish);
    vPane = vec4(corner.glassTint, style.mirror);
    vScale = vec4(cell, max(extent.z, 0.0), anchor.y * GRAIN - corner.level);
    vHeight = vWorld.y - corner.level;
    vEmitted = emittedBy(corner);
    vEmitted.a = round(vEmitted.a * TRAIT_STEPS) / TRAIT_STEPS;
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld + vec3(0.0, corner.lift, 0.0));
  }
#else
  #include "tone"
  #include "output"
  #include "edge"
  #include "pattern"
  #include "shadow"
  #include "room-light"
  #include "facade"
  #include "bare-surface"

  void main() {
    vec2 blur = fwidth(vCell.xy) + 1e-5;
    vec2 within = saturate((1.0 - abs(vCell.zw)) / (fwidth(vCell.zw) + 1e-5) + 0.5);
    vec4 texel = windowTexel(vCell.xy + round(vGlass.zw), blur);
    float sun = sunlight(vWorld, vNormal) * landLight();

    float isWall = 1.0 - abs(vNormal.y);
    float foot = isWall * saturate(1.0 - (vHeight - vScale.w) / 5.0);
    vec3 ambient = ambientLight(vNormal, vHeight / (vScale.z + 3.0)) * (1.0 - 0.3 * foot * foot);
    #ifdef NIGHT
      ambient += streetLight(vHeight) * (0.3 + 0.7 * isWall);
    #endif

    vec3 light;
    if (vWall.a > HOUSE + 0.5) {
      light = bareSurface(both(within), blur, texel, directLight(vNormal) * sun + ambient);
    } else {
      light = facade(sightTo(vWorld), within, blur, texel, sun, ambient);
    }
    show(hazed(light, vHaze));
    pixel.a = packEdge(vFace);
  }
#endif
