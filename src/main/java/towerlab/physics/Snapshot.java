package towerlab.physics;

import java.util.List;
import java.util.Map;
import towerlab.scene.Block;
import towerlab.scene.Scene;
import towerlab.scene.Vec3;

/**
 * A simulation at one moment. It is immutable, so any thread may read it.
 *
 * @param scene with each block's present pose and motion
 * @param handForcesN the force of the hand on each gripped block, by the block's index
 * @param potentialEnergyJ zero at the origin
 */
public record Snapshot(
        long step,
        Scene scene,
        List<Contact> contacts,
        Map<Integer, Vec3> handForcesN,
        double kineticEnergyJ,
        double potentialEnergyJ) {
    public double seconds() {
        return step * Simulation.STEP_SECONDS;
    }

    public List<Block> blocks() {
        return scene.blocks();
    }

    /** The normal force on the table's top. */
    public double tableForceN() {
        return contacts.stream()
                .filter(c -> c.other() == Contact.TABLE)
                .mapToDouble(c -> c.normalForceN() * c.normal().z())
                .sum();
    }
}
