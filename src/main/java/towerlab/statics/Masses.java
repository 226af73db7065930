package towerlab.statics;

import java.util.List;
import towerlab.scene.Block;
import towerlab.scene.Mount;
import towerlab.scene.Scene;
import towerlab.scene.Vec3;

/** Sums over blocks. */
public final class Masses {
    private Masses() {}

    public static double grams(List<Block> blocks) {
        return blocks.stream().mapToDouble(Block::massG).sum();
    }

    /** With gravity in m/s². */
    public static double weightN(List<Block> blocks, double gravity) {
        return grams(blocks) / 1000 * gravity;
    }

    /** The origin if there are no blocks. */
    public static Vec3 center(List<Block> blocks) {
        Vec3 moment = Vec3.ZERO;
        for (Block block : blocks) {
            moment = moment.plus(block.centerOfMass().times(block.massG()));
        }
        return blocks.isEmpty() ? moment : moment.times(1 / grams(blocks));
    }

    /** The blocks that can move. A fixed support belongs to the table. */
    public static List<Block> movable(Scene scene) {
        return scene.blocks().stream()
                .filter(block -> !(block.mount() instanceof Mount.Fixed))
                .toList();
    }
}
