package towerlab.physics;

import java.util.Arrays;

/**
 * A symmetric positive definite matrix of 6×6 blocks, and its Cholesky factor. Each block row is stored from its first
 * non-zero block to the diagonal, its six rows interleaved, so that the inner loop carries six independent sums.
 */
final class Skyline {
    private int size;
    private int[] first = new int[0];

    /** Entry (6·i + r, column) is at base[i] + 6·column + r. */
    private int[] base = new int[0];

    private double[] values = new double[0];
    private double[] inverseDiagonal = new double[0];

    /** Starts a matrix with diagonal blocks only. */
    void reset(int blocks) {
        size = blocks;
        if (first.length < blocks) {
            first = new int[blocks];
            base = new int[blocks];
            inverseDiagonal = new double[6 * blocks];
        }
        for (int i = 0; i < blocks; i++) {
            first[i] = i;
        }
    }

    void link(int i, int j) {
        int row = Math.max(i, j);
        first[row] = Math.min(first[row], Math.min(i, j));
    }

    /** Ends the linking, and sets every entry to zero. */
    void allocate() {
        int total = 0;
        for (int i = 0; i < size; i++) {
            base[i] = total - 36 * first[i];
            total += 36 * (i - first[i] + 1);
        }
        if (values.length < total) {
            values = new double[2 * total];
        }
        Arrays.fill(values, 0, total, 0);
    }

    /** Adds a multiple of a symmetric block. */
    void add(int i, int j, double factor, double[] block, int from) {
        int at = base[Math.max(i, j)] + 36 * Math.min(i, j);
        for (int k = 0; k < 36; k++) {
            values[at + k] += factor * block[from + k];
        }
    }

    void factor() {
        double[] a = values;
        for (int i = 0; i < size; i++) {
            int row = base[i];
            for (int column = 6 * first[i]; column < 6 * i + 6; column++) {
                int j = column / 6;
                int other = base[j] + column - 6 * j;
                int at = row + 6 * column;
                double s0 = a[at], s1 = a[at + 1], s2 = a[at + 2], s3 = a[at + 3], s4 = a[at + 4], s5 = a[at + 5];
                double diagonal = j == i ? a[at + column - 6 * i] : 0;
                for (int k = 36 * Math.max(first[i], first[j]); k < 6 * column; k += 6) {
                    double l = a[other + k];
                    s0 -= a[row + k] * l;
                    s1 -= a[row + k + 1] * l;
                    s2 -= a[row + k + 2] * l;
                    s3 -= a[row + k + 3] * l;
                    s4 -= a[row + k + 4] * l;
                    s5 -= a[row + k + 5] * l;
                }
                if (j == i) {
                    int r = column - 6 * i;
                    double pivot = r == 0 ? s0 : r == 1 ? s1 : r == 2 ? s2 : r == 3 ? s3 : r == 4 ? s4 : s5;
                    // Rounding can eat a pivot whole; a small positive one still gives a downhill direction.
                    inverseDiagonal[column] = 1 / Math.sqrt(Math.max(pivot, 1e-14 * diagonal));
                }
                double scale = inverseDiagonal[column];
                a[at] = s0 * scale;
                a[at + 1] = s1 * scale;
                a[at + 2] = s2 * scale;
                a[at + 3] = s3 * scale;
                a[at + 4] = s4 * scale;
                a[at + 5] = s5 * scale;
            }
        }
    }

    /** Replaces a right-hand side with the solution. */
    void solve(double[] x) {
        for (int n = 0; n < 6 * size; n++) {
            int row = base[n / 6] + n % 6;
            double sum = x[n];
            for (int k = 6 * first[n / 6]; k < n; k++) {
                sum -= values[row + 6 * k] * x[k];
            }
            x[n] = sum * inverseDiagonal[n];
        }
        for (int n = 6 * size - 1; n >= 0; n--) {
            int row = base[n / 6] + n % 6;
            double solved = x[n] * inverseDiagonal[n];
            x[n] = solved;
            for (int k = 6 * first[n / 6]; k < n; k++) {
                x[k] -= values[row + 6 * k] * solved;
            }
        }
    }
}
