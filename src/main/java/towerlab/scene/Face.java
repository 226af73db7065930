package towerlab.scene;

import java.util.ArrayList;
import java.util.List;

/** A flat convex polygon, with its corners anticlockwise as seen from outside. */
public record Face(Vec3 normal, List<Vec3> corners) {
    /** How far a point is in front of the face's plane. */
    public double height(Vec3 point) {
        return point.minus(corners.get(0)).dot(normal);
    }

    /** The corner with this index, counting on round the face. */
    public Vec3 corner(int index) {
        return corners.get(index % corners.size());
    }

    /** The mean of its corners. */
    public Vec3 middle() {
        return corners.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / corners.size());
    }

    public double area() {
        double twice = 0;
        for (int i = 1; i + 1 < corners.size(); i++) {
            twice += corner(i)
                    .minus(corner(0))
                    .cross(corner(i + 1).minus(corner(0)))
                    .dot(normal);
        }
        return twice / 2;
    }

    /** In the face's plane, the direction out across the side that starts at this corner. */
    public Vec3 outwards(int side) {
        return corner(side + 1).minus(corner(side)).cross(normal).unit();
    }

    /** What is left of it where a point's dot product with {@code outwards} is at most the limit. It may have no corners. */
    public Face clipped(Vec3 outwards, double limit) {
        List<Vec3> kept = new ArrayList<>(corners.size() + 1);
        for (int i = 0; i < corners.size(); i++) {
            Vec3 from = corner(i), to = corner(i + 1);
            double before = from.dot(outwards) - limit, after = to.dot(outwards) - limit;
            if (before <= 0) {
                kept.add(from);
            }
            if (before * after < 0) {
                kept.add(from.plus(to.minus(from).times(before / (before - after))));
            }
        }
        return new Face(normal, kept);
    }
}
