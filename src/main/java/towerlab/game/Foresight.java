package towerlab.game;

import java.util.List;
import towerlab.physics.Simulation;
import towerlab.scene.Block;
import towerlab.scene.Motion;
import towerlab.scene.Scene;

/** What a practised eye foresees: whether an arrangement would stay as it is. */
final class Foresight {
    /** A movement of under this share of the thinnest piece is none. */
    static final double STEADY = 0.02;

    private static final double SECONDS = 0.25;

    private Foresight() {}

    /** How far any point moves in a moment, as a share of the thinnest piece. Past 1 it is not followed further. */
    static double unrest(Scene scene) {
        List<Block> blocks = scene.blocks().stream()
                .map(block -> block.withMotion(Motion.REST))
                .toList();
        double thinnest = blocks.stream().mapToDouble(Block::thickness).min().orElse(1);
        Simulation simulation = new Simulation(scene.withBlocks(blocks));
        double travelled = 0;
        while (simulation.seconds() < SECONDS && travelled < thinnest) {
            simulation.step();
            travelled += simulation.topSpeed() * Simulation.STEP_SECONDS;
        }
        // Of two that fall, the one that starts later is the lesser evil.
        return travelled / thinnest * SECONDS / simulation.seconds();
    }
}
