// Dynamic time warping: which moment of one take goes with each moment of another.
const MOST_STEPS = 1500;
// What it costs to hold one take still for a step, against the distance between two mouths.
const STALL = 0.6;

/** Returns a function from a time in the take `from` to its time in the take `to`. */
export function warp(from, to) {
  const [a, b] = [from, to].map(features);
  const [rows, columns] = [a.length, b.length];
  const total = new Float32Array(rows * columns);
  const at = (i, j) => (i < 0 || j < 0 ? (i === j ? 0 : Infinity) : total[i * columns + j]);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      let squares = 0;
      for (let k = 0; k < a[i].length; k++) squares += (a[i][k] - b[j][k]) ** 2;
      total[i * columns + j] = Math.sqrt(squares) + Math.min(at(i - 1, j - 1), at(i - 1, j) + STALL, at(i, j - 1) + STALL);
    }
  }
  const sums = new Float32Array(rows);
  const counts = new Float32Array(rows);
  for (let [i, j] = [rows - 1, columns - 1]; i >= 0 && j >= 0; ) {
    sums[i] += j;
    counts[i]++;
    const [both, up, left] = [at(i - 1, j - 1), at(i - 1, j) + STALL, at(i, j - 1) + STALL];
    if (both <= up && both <= left) [i, j] = [i - 1, j - 1];
    else if (up < left) i--;
    else j--;
  }
  const path = (i) => sums[Math.max(0, Math.min(i, rows - 1))] / counts[Math.max(0, Math.min(i, rows - 1))];
  const smooth = (i) => (path(i - 1) + path(i) + path(i + 1)) / 3;
  return (time) => {
    const place = (time / (from.duration || 1)) * (rows - 1);
    const first = Math.floor(place);
    return ((smooth(first) + (place - first) * (smooth(first + 1) - smooth(first))) / Math.max(columns - 1, 1)) * to.duration;
  };
}

function features({ curves }) {
  const scaled = curves.map(({ values, low, high }) => values.map((value) => (4 * value) / (high - low)));
  const length = scaled[0].length;
  const steps = Math.min(length, MOST_STEPS);
  return Array.from({ length: steps }, (_, step) => scaled.map((own) => own[Math.round((step * (length - 1)) / Math.max(steps - 1, 1))]));
}
