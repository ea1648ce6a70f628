// Runs in the page. Flies the flyer from gate to gate by mouse and key events, knowing only the public telemetry.
window.flyGates = (seconds, untilGate = Infinity) => {
  const canvas = document.querySelector('canvas');
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const key = (type) => dispatchEvent(new KeyboardEvent(type, { code: 'KeyW', key: 'w' }));
  key('keydown');
  for (let time = 0; time < seconds; time += 0.05) {
    const { race, position, right, up, look, phase } = window.cubewing.telemetry();
    if (phase === 'finished' || race.next >= untilGate) break;
    const way = race.gates[race.next].position.map((value, i) => value - position[i]);
    const [x, y] = [right, up].map((axis) => Math.max(-1, Math.min(1, 3 * Math.atan2(dot(way, axis), dot(way, look)))));
    const reach = 0.35 * Math.min(innerWidth, innerHeight);
    const at = { clientX: innerWidth / 2 + x * reach, clientY: innerHeight / 2 - y * reach };
    canvas.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerType: 'mouse', bubbles: true }));
    window.runFrame(0.05);
  }
  key('keyup');
  return window.cubewing.telemetry();
};
