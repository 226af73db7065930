package towerlab.physics;

import towerlab.scene.Vec3;

/** One box of a body, where it is now. */
final class Box {
    final int index;
    final Body body;
    final Vec3 size;

    /** From the body's center of mass, in its own axes. */
    final Vec3 offset;

    final double[] half;
    final double[] center = new double[3];

    /** The box's three axes, one after another. */
    final double[] axes = new double[9];

    Box(int index, Body body, Vec3 size, Vec3 offset) {
        this.index = index;
        this.body = body;
        this.size = size;
        this.offset = offset;
        half = new double[] {size.x() / 2, size.y() / 2, size.z() / 2};
    }

    void follow() {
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
