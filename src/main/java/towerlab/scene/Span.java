package towerlab.scene;

import java.util.List;

/** A stretch of a line. It is empty if {@code low} is not under {@code high}. */
public record Span(double low, double high) {
    static final Span NONE = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /** How far the points reach along a direction, each way. */
    public static Span of(List<Vec3> points, Vec3 direction) {
        double low = Double.POSITIVE_INFINITY, high = Double.NEGATIVE_INFINITY;
        for (Vec3 point : points) {
            double at = point.dot(direction);
            low = Math.min(low, at);
            high = Math.max(high, at);
        }
        return new Span(low, high);
    }

    public boolean isEmpty() {
        return !(low < high);
    }

    public double length() {
        return high - low;
    }

    /** How far inside a value is; negative outside. */
    public double margin(double value) {
        return Math.min(value - low, high - value);
    }
}
