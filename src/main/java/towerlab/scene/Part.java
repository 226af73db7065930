package towerlab.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One box of a block, in the block's own axes.
 *
 * @param density in kg/m³, or null for the block's
 */
public record Part(Vec3 size, Vec3 offset, @Nullable Double density) {
    public Part(Vec3 size, Vec3 offset) {
        this(size, offset, null);
    }

    public double volume() {
        return size.x() * size.y() * size.z();
    }

    /** Each as its two ends. */
    public List<List<Vec3>> edges() {
        List<Vec3> corners = corners();
        List<List<Vec3>> edges = new ArrayList<>();
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                if ((corner & axis) == 0) {
                    edges.add(List.of(corners.get(corner), corners.get(corner | axis)));
                }
            }
        }
        return edges;
    }

    public List<Vec3> corners() {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(offset.plus(new Vec3(
                    size.x() * ((i & 1) - 0.5), size.y() * ((i >> 1 & 1) - 0.5), size.z() * ((i >> 2) - 0.5))));
        }
        return corners;
    }
}
