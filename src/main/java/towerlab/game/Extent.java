package towerlab.game;

import java.util.List;
import towerlab.scene.Block;
import towerlab.scene.Part;
import towerlab.scene.Vec3;

/** How far blocks reach along a direction, each way. */
record Extent(double low, double high) {
    static Extent of(Block block, Vec3 direction) {
        return of(List.of(block), direction);
    }

    /** With no blocks, {@code low} is above {@code high}, and both are infinite. */
    static Extent of(List<Block> blocks, Vec3 direction) {
        double low = Double.POSITIVE_INFINITY, high = Double.NEGATIVE_INFINITY;
        for (Block block : blocks) {
            Vec3 local = block.pose().rotation().inverse().apply(direction);
            for (Part part : block.parts()) {
                Vec3 size = part.size();
                double middle =
                        block.pose().position().dot(direction) + part.offset().dot(local);
                double half = (Math.abs(local.x()) * size.x()
                                + Math.abs(local.y()) * size.y()
                                + Math.abs(local.z()) * size.z())
                        / 2;
                low = Math.min(low, middle - half);
                high = Math.max(high, middle + half);
            }
        }
        return new Extent(low, high);
    }

    /** How far inside a value is; negative outside. */
    double margin(double value) {
        return Math.min(value - low, high - value);
    }
}
