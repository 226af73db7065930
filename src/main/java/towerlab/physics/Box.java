package towerlab.physics;

import org.jspecify.annotations.Nullable;
import towerlab.scene.Part;
import towerlab.scene.Solid;
import towerlab.scene.Vec3;

/** The box around one part of a body, where it is now. */
final class Box {
    final int index;
    final Body body;
    final Part part;
    final Vec3 size;
    final double thickness;

    /** From the body's center of mass, in its own axes. */
    final Vec3 offset;

    final double[] half;
    final double[] center = new double[3];

    /** The box's three axes, one after another. */
    final double[] axes = new double[9];

    private @Nullable Solid solid;

    Box(int index, Body body, Part part) {
        this.index = index;
        this.body = body;
        this.part = part;
        size = part.size();
        thickness = part.thickness();
        offset = part.offset().minus(body.localCenter);
        half = new double[] {size.x() / 2, size.y() / 2, size.z() / 2};
    }

    /** Whether the part fills the box. */
    boolean full() {
        return part.prism() == null;
    }

    Solid solid() {
        if (solid == null) {
            solid = Solid.of(part, body.pose());
        }
        return solid;
    }

    void follow() {
        solid = null;
        double[] m = body.matrix;
        center[0] = body.center.x();
        center[1] = body.center.y();
        center[2] = body.center.z();
        for (int i = 0; i < 3; i++) {
            center[i] += m[3 * i] * offset.x() + m[3 * i + 1] * offset.y() + m[3 * i + 2] * offset.z();
            for (int axis = 0; axis < 3; axis++) {
                axes[3 * axis + i] = m[3 * i + axis];
            }
        }
    }

    /** The component of a vector along one of the box's axes. */
    double along(int axis, double x, double y, double z) {
        return axes[3 * axis] * x + axes[3 * axis + 1] * y + axes[3 * axis + 2] * z;
    }

    Vec3 axis(int axis) {
        return new Vec3(axes[3 * axis], axes[3 * axis + 1], axes[3 * axis + 2]);
    }
}
