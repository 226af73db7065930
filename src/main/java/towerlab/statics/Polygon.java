package towerlab.statics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import towerlab.scene.Vec3;

/** A convex outline seen from above, anticlockwise. It may be a mere line or point. */
public record Polygon(List<Vec3> corners) {
    /** The convex hull of at least one point (Andrew's monotone chain). */
    public static Polygon around(List<Vec3> points) {
        List<Vec3> sorted = new ArrayList<>(points);
        sorted.sort(Comparator.<Vec3>comparingDouble(Vec3::x).thenComparingDouble(Vec3::y));
        List<Vec3> hull = chain(sorted);
        Collections.reverse(sorted);
        hull.addAll(chain(sorted));
        return new Polygon(List.copyOf(hull.isEmpty() ? sorted : hull));
    }

    private static List<Vec3> chain(List<Vec3> sorted) {
        List<Vec3> chain = new ArrayList<>();
        for (Vec3 point : sorted) {
            while (chain.size() > 1 && bend(chain.get(chain.size() - 2), chain.get(chain.size() - 1), point) <= 0) {
                chain.remove(chain.size() - 1);
            }
            chain.add(point);
        }
        chain.remove(chain.size() - 1);
        return chain;
    }

    private static double bend(Vec3 a, Vec3 b, Vec3 c) {
        return b.minus(a).cross(c.minus(a)).z();
    }

    /** The point of the outline that is nearest to one in its plane. */
    public Vec3 nearest(Vec3 point) {
        Vec3 best = corners.get(0);
        for (int i = 0; i < corners.size(); i++) {
            Vec3 from = corners.get(i),
                    edge = corners.get((i + 1) % corners.size()).minus(from);
            double share = point.minus(from).dot(edge) / (edge.dot(edge) + Double.MIN_NORMAL);
            Vec3 candidate = from.plus(edge.times(Math.max(0, Math.min(1, share))));
            best = candidate.distance(point) < best.distance(point) ? candidate : best;
        }
        return best;
    }

    /** The distance to the outline: positive inside, negative outside. */
    public double margin(Vec3 point) {
        // Counts crossings. Asking each edge for its side fails on the tiny edges that nearly equal corners make.
        boolean inside = false;
        for (int i = 0; i < corners.size(); i++) {
            Vec3 from = corners.get(i), to = corners.get((i + 1) % corners.size());
            inside ^= (from.y() > point.y()) != (to.y() > point.y())
                    && (bend(from, to, point) > 0) == (to.y() > from.y());
        }
        double distance = nearest(point).distance(point);
        return inside ? distance : 0 - distance;
    }
}
