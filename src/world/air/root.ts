/** The `degree`th root of a number in 0..1, by Newton's method, since `Math.pow` differs between browsers. */
export function root(value: number, degree: number): number {
  let guess = Math.sqrt(Math.sqrt(value));
  for (let i = 0; i < 6 && value > 0; i++) {
    let power = 1;
    for (let n = 1; n < degree; n++) power *= guess;
    guess += (value / power - guess) / degree;
  }
  return guess;
}
