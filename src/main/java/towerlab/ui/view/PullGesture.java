package towerlab.ui.view;

import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;
import towerlab.scene.Block;
import towerlab.scene.Vec3;

/** Turns a drag that began on a block into a move of the hand along the block's long axis. */
public final class PullGesture {
    /** An axis that looks shorter than this share of its length is seen end-on. */
    private static final double END_ON = 0.3;

    private final Lens lens;
    private final Vec3 grabbed;
    private final Vec3 axis;
    private Point2D last;

    /** The drag, in pixels, that draws the block 1 mm along the axis. */
    private @Nullable Point2D perMm;

    private Vec3 offset = Vec3.ZERO;

    public PullGesture(Lens lens, Block block, Vec3 grabbed) {
        this.lens = lens;
        this.grabbed = grabbed;
        axis = axisTowards(lens, block);
        last = lens.project(grabbed);
        Point2D seen = lens.project(grabbed.plus(axis)).subtract(last);
        perMm = seen.magnitude() < END_ON * lens.pixelsPerMm(grabbed) ? null : seen;
    }

    /** The block's long axis, pointing at the viewer's side. */
    public static Vec3 axisTowards(Lens lens, Block block) {
        Vec3 size = block.localBounds().size();
        Vec3 axis = block.pose()
                .rotation()
                .apply(size.x() >= Math.max(size.y(), size.z()) ? Vec3.X : size.y() >= size.z() ? Vec3.Y : Vec3.Z);
        return axis.times(axis.dot(lens.eye().minus(block.pose().position())) < 0 ? -1 : 1);
    }

    /** Where the hand should now be, from where it grabbed. A free move follows the pointer instead of the axis. */
    public Vec3 dragTo(double x, double y, boolean free) {
        Point2D step = new Point2D(x, y).subtract(last);
        last = new Point2D(x, y);
        if (free) {
            offset = offset.plus(lens.across(grabbed, step.getX(), step.getY()));
        } else if (step.magnitude() > 0) {
            if (perMm == null) {
                // End-on, the first move sets the direction: up pushes away, and any other way draws the block out.
                boolean up = -step.getY() > Math.abs(step.getX());
                perMm = step.normalize().multiply((up ? -1 : 1) * lens.pixelsPerMm(grabbed));
            }
            offset = offset.plus(axis.times(step.dotProduct(perMm) / perMm.dotProduct(perMm)));
        }
        return offset;
    }
}
