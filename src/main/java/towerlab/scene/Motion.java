package towerlab.scene;

/**
 * How fast a block moves.
 *
 * @param velocity of its center of mass, in mm/s
 * @param spin as axis times rad/s
 */
public record Motion(Vec3 velocity, Vec3 spin) {
    public static final Motion REST = new Motion(Vec3.ZERO, Vec3.ZERO);
}
