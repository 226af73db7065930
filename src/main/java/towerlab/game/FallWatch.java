package towerlab.game;

import java.util.List;
import java.util.OptionalInt;
import towerlab.scene.Block;
import towerlab.scene.Vec3;

/** Decides when a block has fallen. */
final class FallWatch {
    /** A block has fallen when a corner is this many of its thicknesses below where its level lies. */
    static final double DROP = 0.6;

    /** Or when it leans this many degrees. */
    static final double TILT_DEG = 30;

    /** For each block, the height that its lowest corner may not go under. */
    private final double[] limits;

    FallWatch(List<Block> blocks) {
        limits = new double[blocks.size()];
        for (int i = 0; i < limits.length; i++) {
            expect(i, blocks.get(i));
        }
    }

    /** From now on the block belongs where it is shown here. */
    void expect(int index, Block block) {
        limits[index] = Extent.of(block, Vec3.Z).low()
                - DROP * block.localBounds().size().z();
    }

    /** These blocks have lost a whole level beneath them, and may come down by its thickness. */
    void allowDrop(List<Integer> blocks, double mm) {
        blocks.forEach(index -> limits[index] -= mm);
    }

    /** The first block that has fallen, not counting the held one. */
    OptionalInt fallen(List<Block> blocks, int held) {
        for (int i = 0; i < limits.length; i++) {
            Block block = blocks.get(i);
            if (i != held
                    && (Extent.of(block, Vec3.Z).low() < limits[i]
                            || block.pose().rotation().tiltDeg() > TILT_DEG)) {
                return OptionalInt.of(i);
            }
        }
        return OptionalInt.empty();
    }
}
