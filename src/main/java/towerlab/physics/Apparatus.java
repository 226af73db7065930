package towerlab.physics;

import java.util.List;
import towerlab.scene.Block;
import towerlab.scene.Mount;
import towerlab.scene.Vec3;

/** A pivot or a hook: points of a body that are pinned where the scene put them. */
final class Apparatus {
    /** The bearing's drag on the spin, per second. It lets a swing die away, and holds nothing at rest. */
    private static final double DRAG = 4;

    private final Body body;
    private final Block block;
    private final List<Vec3> pins;

    Apparatus(Body body, Block block) {
        this.body = body;
        this.block = block;
        pins = Mount.pins(block.mount(), body.radius);
    }

    boolean holds() {
        return !pins.isEmpty();
    }

    void attach(double stiffness, double h) {
        for (Vec3 pin : pins) {
            Vec3 point = body.pose().toWorld(pin);
            Vec3 stretch = block.pose().toWorld(pin).minus(point);
            body.springs.add(
                    new Spring(false, point, stretch.times(stiffness), stiffness * h, Double.POSITIVE_INFINITY));
        }
        double inertia = body.mass * body.radius * body.radius / 3;
        body.springs.add(new Spring(true, body.center, Vec3.ZERO, DRAG * inertia, Double.POSITIVE_INFINITY));
    }
}
