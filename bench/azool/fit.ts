/** Least squares with a ridge penalty, from rows that are added one at a time. */
export class Fit {
  private readonly size: number;
  /** The normal equations, each row ending in its right-hand side. */
  private readonly rows: Float64Array[];

  constructor(size: number) {
    this.size = size;
    this.rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  }

  add(features: ArrayLike<number>, target: number): void {
    for (let i = 0; i < this.size; i++) {
      const row = this.rows[i], feature = features[i];
      if (feature === 0) continue;
      for (let j = 0; j < this.size; j++) row[j] += feature * features[j];
      row[this.size] += feature * target;
    }
  }

  /** The penalty makes the matrix positive definite, so elimination needs no pivoting. */
  solve(ridge: number): number[] {
    const rows = this.rows.map((row, i) => row.with(i, row[i] + ridge));
    rows.forEach((pivot, i) => {
      for (const row of rows) {
        if (row === pivot) continue;
        const factor = row[i] / pivot[i];
        for (let j = i; j <= this.size; j++) row[j] -= factor * pivot[j];
      }
    });
    return rows.map((row, i) => row[this.size] / row[i]);
  }
}
