package towerlab.statics;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ojalgo.matrix.store.R064Store;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.linear.LinearSolver;
import towerlab.scene.Vec3;

/**
 * One linear program: can pushes of any size, each along a given line, cancel the weight of every body? It minimizes
 * the force and torque that are left over, so a body that balances exactly on an edge is not lost to rounding.
 */
final class ForceProgram {
    static {
        // Otherwise ojAlgo prints a note about the hardware on standard output.
        System.setProperty("shut.up.ojAlgo", "true");
    }

    /** What may be left over, as a share of a body's weight, or of its weight times its radius. */
    private static final double TOLERANCE = 2e-5;

    /** Free pushes could squeeze jammed blocks without limit, which the simplex method takes for an unbounded program. */
    private static final double PUSH_COST = 1e-6;

    /** Several times what is needed; it ends a search that goes round in circles. */
    private static final int PIVOTS_PER_ROW = 30;

    private static final int ATTEMPTS = 5;

    private static final double ZERO = 1e-11;

    /** A rigid body, by its mass in g, its center of mass, and how far it reaches from there. */
    record Body(double grams, Vec3 center, double radius) {}

    /** A force on one body and its opposite on another. A negative index stands for something that cannot move. */
    record Push(int on, int from, Vec3 point, Vec3 direction) {}

    private ForceProgram() {}

    /** The bodies that are left out of balance at best; none if all are held. */
    static List<Integer> leftOver(List<Body> bodies, List<Push> pushes, Vec3 down) {
        // In axes with z up, the rows that upright pushes do not touch are empty and drop out.
        Vec3[] axes = {Vec3.Y.cross(down).times(-1), Vec3.Y, down.times(-1)};
        double unit = bodies.stream().mapToDouble(Body::grams).average().orElse(1);
        double[][] rows = new double[6 * bodies.size()][pushes.size()];
        for (int column = 0; column < pushes.size(); column++) {
            Push push = pushes.get(column);
            for (int side = 0; side < 2; side++) {
                int index = side == 0 ? push.on : push.from;
                if (index >= 0) {
                    Body body = bodies.get(index);
                    Vec3 force = push.direction.times((side == 0 ? unit : -unit) / body.grams);
                    Vec3 torque = push.point.minus(body.center).cross(force).times(1 / body.radius);
                    for (int axis = 0; axis < 3; axis++) {
                        rows[6 * index + axis][column] = force.dot(axes[axis]);
                        rows[6 * index + 3 + axis][column] = torque.dot(axes[axis]);
                    }
                }
            }
        }
        int[] used = IntStream.range(0, rows.length)
                .filter(i -> i % 6 == 2 || Arrays.stream(rows[i]).anyMatch(v -> Math.abs(v) > ZERO))
                .toArray();
        int columns = pushes.size() + used.length;
        R064Store matrix = R064Store.FACTORY.make(used.length, columns);
        R064Store weights = R064Store.FACTORY.make(used.length, 1);
        for (int row = 0; row < used.length; row++) {
            for (int column = 0; column < pushes.size(); column++) {
                double value = rows[used[row]][column];
                matrix.set(row, column, Math.abs(value) > ZERO ? value : 0);
            }
            matrix.set(row, pushes.size() + row, -1.0);
            weights.set(row, 0, used[row] % 6 == 2 ? 1.0 : 0.0);
        }
        Optimisation.Result result = solve(matrix, weights, pushes.size());
        return IntStream.range(0, used.length)
                .filter(row -> Math.abs(weights.doubleValue(row, 0)
                                - IntStream.range(0, pushes.size())
                                        .mapToDouble(i -> matrix.doubleValue(row, i) * result.doubleValue(i))
                                        .sum())
                        > TOLERANCE)
                .mapToObj(row -> used[row] / 6)
                .distinct()
                .toList();
    }

    /**
     * With pushes x and excess q, each row says A·x − q ≤ b, and leaves over b − A·x + 2q in all. No pushes at all is then a
     * valid start, which the solver could fail to find for equations.
     *
     * <p>The program has many ties, and now and then rounding leads the simplex method astray.
     * Other costs for the pushes send it along another path.
     */
    private static Optimisation.Result solve(R064Store matrix, R064Store weights, int pushes) {
        SplittableRandom random = new SplittableRandom(1);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            double[] cost = new double[matrix.getColDim()];
            for (int i = 0; i < cost.length; i++) {
                cost[i] = i >= pushes ? 2 : PUSH_COST * (1 + 10 * attempt * random.nextDouble());
                for (int row = 0; i < pushes && row < matrix.getRowDim(); row++) {
                    cost[i] -= matrix.doubleValue(row, i);
                }
            }
            Optimisation.Options options = new Optimisation.Options();
            options.sparse = false;
            options.iterations_abort = PIVOTS_PER_ROW * (matrix.getRowDim() + 10);
            Optimisation.Result result = LinearSolver.newBuilder(cost)
                    .inequalities(matrix, weights)
                    .build(options)
                    .solve();
            if (result.getState().isOptimal()) {
                return result;
            }
        }
        throw new ArithmeticException("the simplex method found no optimum");
    }
}
