package towerlab.physics;

import towerlab.scene.Pose;
import towerlab.scene.Vec3;

/**
 * A grip over one step.
 *
 * @param from where the hand was when the step began
 * @param force what it gave in the last step
 */
record Hold(Grip grip, Pose from, Vec3 force) {
    /** Twice critical, so that a block that breaks loose does not jump. */
    private static final double DAMPING_RATIO = 2;

    /**
     * Ties the body to the hand for a substep of {@code h} seconds, and returns the spring that carries the force.
     *
     * @param remaining the time left until the hand is at its target, this substep included
     */
    Spring attach(Body body, double remaining, double h) {
        double omega = grip.firmness().radiansPerSecond;
        double stiffness = body.mass * omega * omega;
        double rate = stiffness * h + 2 * DAMPING_RATIO * body.mass * omega;
        double limit = grip.maxForceN() / Units.NEWTONS;
        Vec3 goal = grip.target().toWorld(body.localCenter);
        Vec3 velocity = goal.minus(from.toWorld(body.localCenter)).times(1 / Simulation.STEP_SECONDS);
        Vec3 stretch = goal.minus(velocity.times(remaining)).minus(body.center);
        Spring spring =
                new Spring(false, body.center, stretch.times(stiffness).plus(velocity.times(rate)), rate, limit);
        body.springs.add(spring);

        // The fingers are about half the block's radius from its center.
        double arm = body.radius / 2;
        Vec3 spin = from.rotation().turnTo(grip.target().rotation()).times(1 / Simulation.STEP_SECONDS);
        Vec3 twist = body.rotation.turnTo(grip.target().rotation()).minus(spin.times(remaining));
        Vec3 torque = twist.times(stiffness).plus(spin.times(rate)).times(arm * arm);
        body.springs.add(new Spring(true, body.center, torque, rate * arm * arm, limit * arm));
        return spring;
    }
}
