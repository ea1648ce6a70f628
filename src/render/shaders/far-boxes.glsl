// A box so far off that its windows run together. The vertex shader lights it as boxes.glsl would light a pixel that held
// its whole face, and a pixel adds only the shadow and, by night, the lit rooms.
#include "common"
#include "cascades"

varying vec3 vShaded;
// What the sun adds.
varying vec3 vSunlit;
varying vec3 vShadow;
varying vec2 vFace;
#ifdef NIGHT
  // The place in the window texture, how cool the rooms are, and how much of their light is seen.
  varying vec4 vRooms;
#endif

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "land-shade"
  #define carried
  #include "box-face"
  #include "box-light"

  const vec2 FADED = vec2(1000.0);
  const vec4 UNLIT = vec4(0.0, 0.5, 0.5, 0.5);

  void main() {
    Corner corner = unpack(uEye);
    vec2 room = describe(corner, 0.5 * corner.size);
    vec2 within = room / max(corner.size, room);
    vec3 ambient = ambientOnBox(min(FOOT / (3.0 * corner.size.y), 1.0));
    vec3 direct = directLight(corner.normal);
    vec3 view = sightTo(vWorld);
    Wall wall = wallAt(within, FADED, saturate(STOREY / corner.size.y));
    mat2x3 surface = bareSurface(both(within), FADED, UNLIT);
    vec3 pane = windowLight(wall, view, FADED.x, UNLIT, 0.0, ambient);
    vec3 albedo = isBare() ? surface[0] : wall.albedo * (1.0 - wall.glass);
    vec3 shaded = albedo * ambient + (isBare() ? surface[1] : wall.glass * pane);
    #ifdef NIGHT
      shaded += nightDress(isBare() ? vec3(0.0) : albedo, FADED.x);
    #endif
    vec3 sunlit = (albedo * direct + wall.glass * (windowLight(wall, view, FADED.x, UNLIT, 1.0, ambient) - pane)) * landLight();

    vec4 haze = hazeTo(vWorld, uEye);
    vShadow = shadowPoint(CASCADES - 1, vWorld, corner.normal);
    float shadowed = withinCascade(CASCADES - 1, length(vWorld.xz - uEye.xz), vShadow);
    vShaded = (shaded + (1.0 - shadowed) * sunlit) * haze.a + haze.rgb;
    vSunlit = shadowed * sunlit * haze.a;
    vFace = 2.0 * faceCorner() - 1.0;
    #ifdef NIGHT
      float seen = wall.glass * clearness(mirrorShare(view), FADED.x);
      vRooms = vec4(vCell.xy + 0.5 * vFace * corner.size / vScale.xy + vGlass.zw, vNormal.w, seen * haze.a);
    #endif
    gl_Position = project(vWorld + vec3(0.0, corner.lift, 0.0));
  }
#else
  #include "tone"
  #include "output"
  #include "edge"
  #include "room-light"

  void main() {
    vec3 light = vShaded + vSunlit * textureLod(uShadowMap, vShadow, 0.0);
    #ifdef NIGHT
      light += vRooms.w * roomLight(windowTexel(vRooms.xy, fwidth(vRooms.xy) + 1e-5), vRooms.z);
    #endif
    show(light);
    pixel.a = packEdge(vFace);
  }
#endif
