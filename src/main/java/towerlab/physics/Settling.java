package towerlab.physics;

import java.util.List;
import towerlab.scene.Block;
import towerlab.scene.Motion;
import towerlab.scene.Scene;
import towerlab.scene.Table;

/** Lets freshly stacked blocks close the small gaps between them. */
public final class Settling {
    private static final double MAX_SECONDS = 3;

    /** In mm/s. */
    private static final double STILL = 0.01;

    private Settling() {}

    /** The scene with its blocks at rest. One that falls instead is returned as it is, so that the fall can be seen. */
    public static Scene settled(Scene scene) {
        Simulation simulation = new Simulation(
                scene.withPulls(List.of()).withTable(scene.table().withShake(Table.Shake.NONE)));
        int stillSteps = 0;
        while (stillSteps < Simulation.STEPS_PER_SECOND / 10) {
            simulation.step();
            stillSteps = simulation.topSpeed() < STILL ? stillSteps + 1 : 0;
            if (simulation.seconds() > MAX_SECONDS || (simulation.steps() % 12 == 0 && falling(simulation))) {
                return scene;
            }
        }
        return scene.withBlocks(
                simulation.blocks().stream().map(b -> b.withMotion(Motion.REST)).toList());
    }

    private static boolean falling(Simulation simulation) {
        List<Block> start = simulation.scene().blocks();
        for (int i = 0; i < start.size(); i++) {
            Block block = start.get(i);
            if (simulation.pose(i).position().distance(block.pose().position())
                    > block.localBounds().size().smallest()) {
                return true;
            }
        }
        return false;
    }
}
