// The light that falls on a point of a box's face, and what each kind of face makes of it.
#include "pattern"
#include "room-light"
#include "facade"
#include "bare-surface"

// In metres: how far up a wall its foot is darker.
const float FOOT = 5.0;

// `foot` is 1 where a wall meets what it stands on.
vec3 ambientOnBox(float foot) {
  float isWall = 1.0 - abs(vNormal.y);
  vec3 ambient = ambientLight(vNormal.xyz, vHeight / (vScale.z + 3.0)) * (1.0 - 0.3 * isWall * foot);
  #ifdef NIGHT
    ambient += streetLight(vHeight) * (0.3 + 0.7 * isWall);
  #endif
  return ambient;
}

bool isBare() {
  return vWall.a > HOUSE + 0.5;
}
