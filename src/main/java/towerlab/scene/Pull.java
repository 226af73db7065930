package towerlab.scene;

/**
 * At a set time the hand grips a block, draws it at a steady speed, and goes on holding it.
 *
 * @param at in s
 * @param speed in mm/s
 * @param distance in mm
 */
public record Pull(double at, String blockId, Vec3 direction, double speed, double distance) {
    /** How far the hand has gone at this time. */
    public Vec3 travel(double seconds) {
        return direction.unit().times(Math.max(0, Math.min(distance, (seconds - at) * speed)));
    }

    /** What is left of it after this time, for a clock that starts again from 0. */
    public Pull after(double seconds) {
        return new Pull(
                Math.max(0, at - seconds),
                blockId,
                direction,
                speed,
                Math.max(0, distance - travel(seconds).length()));
    }
}
