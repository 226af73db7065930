package towerlab.scene;

import java.util.List;

/** An upright box, by its lowest and highest corner. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Around the points; around the origin if there are none. */
    public static Bounds of(List<Vec3> points) {
        Vec3 min = points.isEmpty() ? Vec3.ZERO : points.get(0);
        Vec3 max = min;
        for (Vec3 p : points) {
            min = new Vec3(Math.min(min.x(), p.x()), Math.min(min.y(), p.y()), Math.min(min.z(), p.z()));
            max = new Vec3(Math.max(max.x(), p.x()), Math.max(max.y(), p.y()), Math.max(max.z(), p.z()));
        }
        return new Bounds(min, max);
    }

    public static Bounds around(List<Block> blocks) {
        return of(blocks.stream()
                .map(Block::bounds)
                .flatMap(b -> List.of(b.min, b.max).stream())
                .toList());
    }

    /** Whether the two overlap, or are at most {@code gap} apart along every axis. */
    public boolean reaches(Bounds other, double gap) {
        return min.z() <= other.max.z() + gap
                && other.min.z() <= max.z() + gap
                && min.x() <= other.max.x() + gap
                && other.min.x() <= max.x() + gap
                && min.y() <= other.max.y() + gap
                && other.min.y() <= max.y() + gap;
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }
}
