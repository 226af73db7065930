package towerlab.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import towerlab.scene.Pull;
import towerlab.scene.Vec3;

/** Measures the force that keeps a pulled block sliding, once it has broken loose and before it has lost its load. */
public final class PullMeter {
    private static final double FROM_MM = 2;
    private static final double TO_MM = 10;

    private final Simulation simulation;
    private final Pull pull;
    private final int block;
    private final List<Double> forces = new ArrayList<>();
    private Vec3 start;

    public PullMeter(Simulation simulation, Pull pull) {
        this.simulation = simulation;
        this.pull = pull;
        block = simulation.scene().indexOf(pull.blockId());
        start = simulation.pose(block).position();
    }

    /** Call after every step. */
    public void read() {
        Vec3 position = simulation.pose(block).position();
        if (simulation.seconds() <= pull.at()) {
            start = position;
        }
        double travel = position.minus(start).dot(pull.direction().unit());
        if (travel >= FROM_MM && travel <= TO_MM) {
            forces.add(simulation.handForceN(block).dot(pull.direction().unit()));
        }
    }

    /** The median force along the pull; empty if the block never got that far. */
    public OptionalDouble slidingForceN() {
        return forces.stream()
                .mapToDouble(Double::doubleValue)
                .sorted()
                .skip(Math.max(0, forces.size() - 1) / 2)
                .limit(2 - forces.size() % 2)
                .average();
    }
}
