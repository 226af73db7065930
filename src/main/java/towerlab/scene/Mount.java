package towerlab.scene;

import java.util.List;

/** The apparatus that holds a block, if any. Points and axes are in the block's own axes. */
public sealed interface Mount {
    Mount FREE = new Free();
    Mount FIXED = new Fixed();

    /** The points that are held in place. An axle is held {@code reach} mm to each side of its middle. */
    static List<Vec3> pins(Mount mount, double reach) {
        if (mount instanceof Pivot pivot) {
            Vec3 axle = pivot.axis().unit().times(reach);
            return List.of(pivot.point().plus(axle), pivot.point().minus(axle));
        }
        return mount instanceof Hung hung ? List.of(hung.point()) : List.of();
    }

    /** An ordinary block. */
    record Free() implements Mount {}

    /** A support that is clamped to the table. */
    record Fixed() implements Mount {}

    /** Turns about an axle through {@code point}. */
    record Pivot(Vec3 point, Vec3 axis) implements Mount {}

    /** Swings every way about {@code point}. */
    record Hung(Vec3 point) implements Mount {}
}
