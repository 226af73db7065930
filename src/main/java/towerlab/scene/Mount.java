package towerlab.scene;

/** The apparatus that holds a block, if any. Points and axes are in the block's own axes. */
public sealed interface Mount {
    Mount FREE = new Free();
    Mount FIXED = new Fixed();

    /** An ordinary block. */
    record Free() implements Mount {}

    /** A support that is clamped to the table. */
    record Fixed() implements Mount {}

    /** Turns about an axle through {@code point}. */
    record Pivot(Vec3 point, Vec3 axis) implements Mount {}

    /** Swings every way about {@code point}. */
    record Hung(Vec3 point) implements Mount {}
}
