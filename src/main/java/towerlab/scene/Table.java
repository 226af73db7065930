package towerlab.scene;

import org.jspecify.annotations.Nullable;

/**
 * The table. Its top is z = 0 whatever its tilt, since coordinates are the table's.
 *
 * @param tiltDeg positive lowers the +x side
 * @param edgeX where it ends, lying on the side of smaller x; null for no edge
 */
public record Table(double tiltDeg, @Nullable Double edgeX, Material material, Shake shake) {
    public static final Table LEVEL = new Table(0, null, Material.WOOD, Shake.NONE);

    /** How far the top reaches from the origin, in mm. */
    public static final double REACH = 20_000;

    public static final double THICKNESS = 40;

    /** How far below the top the floor is, in mm. */
    public static final double HEIGHT = 750;

    /** A swing to and fro along x. */
    public record Shake(double amplitudeMm, double frequencyHz) {
        public static final Shake NONE = new Shake(0, 0);

        public boolean active() {
            return amplitudeMm > 0 && frequencyHz > 0;
        }

        /** How far the table is from its rest. It starts at the end of a swing, so with no jolt. */
        public double offsetMm(double seconds) {
            return amplitudeMm * (1 - StrictMath.cos(omega() * seconds));
        }

        /** In mm/s². */
        public double acceleration(double seconds) {
            return amplitudeMm * omega() * omega() * StrictMath.cos(omega() * seconds);
        }

        private double omega() {
            return 2 * Math.PI * frequencyHz;
        }
    }

    /** The direction of gravity. */
    public Vec3 down() {
        double tilt = Math.toRadians(tiltDeg);
        return new Vec3(StrictMath.sin(tilt), 0, -StrictMath.cos(tilt));
    }

    public Table withTiltDeg(double value) {
        return new Table(value, edgeX, material, shake);
    }

    public Table withEdgeX(@Nullable Double value) {
        return new Table(tiltDeg, value, material, shake);
    }

    public Table withMaterial(Material value) {
        return new Table(tiltDeg, edgeX, value, shake);
    }

    public Table withShake(Shake value) {
        return new Table(tiltDeg, edgeX, material, value);
    }
}
