// Dynamic time warping: which moment of one take goes with each moment of another.

// The table of costs grows with the square of this, so longer takes are sampled more sparsely.
const MOST_STEPS = 1500;
// What it costs to hold one take still for a step, against the distance between two mouths.
const STALL = 0.6;
// Every curve's range counts as this much distance, whatever its millimetres.
const CURVE_RANGE = 4;

/** Returns a function from a time in the take `from` to its time in the take `to`. */
export function warp(from, to) {
  const [ours, theirs] = [from, to].map(features);
  const partners = cheapestPath(ours, theirs);
  const partner = (step) => partners[Math.max(0, Math.min(step, ours.length - 1))];
  const smoothed = (step) => (partner(step - 1) + partner(step) + partner(step + 1)) / 3;
  return (time) => {
    const place = (time / (from.duration || 1)) * (ours.length - 1);
    const step = Math.floor(place);
    const there = smoothed(step) + (place - step) * (smoothed(step + 1) - smoothed(step));
    return (there / Math.max(theirs.length - 1, 1)) * to.duration;
  };
}

/** Returns, for each of our steps, the mean of their steps that it is matched with. */
function cheapestPath(ours, theirs) {
  const columns = theirs.length;
  const totals = new Float32Array(ours.length * columns);
  const total = (i, j) => {
    if (i >= 0 && j >= 0) return totals[i * columns + j];
    return i === j ? 0 : Infinity; // every path starts with both takes at their first step
  };
  for (let i = 0; i < ours.length; i++) {
    for (let j = 0; j < columns; j++) {
      const stalled = Math.min(total(i - 1, j), total(i, j - 1)) + STALL;
      const cheapest = Math.min(total(i - 1, j - 1), stalled);
      totals[i * columns + j] = distance(ours[i], theirs[j]) + cheapest;
    }
  }

  const sums = ours.map(() => 0);
  const counts = ours.map(() => 0);
  let [i, j] = [ours.length - 1, columns - 1];
  while (i >= 0 && j >= 0) {
    sums[i] += j;
    counts[i]++;
    const bothMoved = total(i - 1, j - 1);
    const oursMoved = total(i - 1, j) + STALL;
    const theirsMoved = total(i, j - 1) + STALL;
    if (bothMoved <= oursMoved && bothMoved <= theirsMoved) [i, j] = [i - 1, j - 1];
    else if (oursMoved < theirsMoved) i--;
    else j--;
  }
  return sums.map((sum, step) => sum / counts[step]);
}

function distance(one, other) {
  let squares = 0;
  for (let curve = 0; curve < one.length; curve++) squares += (one[curve] - other[curve]) ** 2;
  return Math.sqrt(squares);
}

/** Returns a take as steps by curves. */
function features({ curves }) {
  const length = curves[0].values.length;
  const steps = Math.min(length, MOST_STEPS);
  return Array.from({ length: steps }, (_, step) => {
    const frame = Math.round((step * (length - 1)) / Math.max(steps - 1, 1));
    return curves.map(({ values, low, high }) => (CURVE_RANGE * values[frame]) / (high - low));
  });
}
