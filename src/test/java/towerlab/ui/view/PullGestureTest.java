package towerlab.ui.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import javafx.geometry.Point2D;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import towerlab.scene.Block;
import towerlab.scene.Pose;
import towerlab.scene.Vec3;

class PullGestureTest {
    private static final Block BLOCK = Block.box("a", new Vec3(75, 25, 15), Pose.at(0, 0, 100));

    @Property(seed = "1", tries = 200)
    void fromAnyAngleSomeDragDrawsTheBlockAlongItsAxisOnly(
            @ForAll @IntRange(min = -180, max = 180) int azimuth, @ForAll @IntRange(max = 89) int elevation) {
        Lens lens = Lens.of(new Viewpoint(BLOCK.pose().position(), azimuth, elevation, 700), 0, 1000, 700);
        Vec3 grabbed = BLOCK.pose().position();
        Vec3 sideways = new PullGesture(lens, BLOCK, grabbed).dragTo(600, 350, false);
        Vec3 downwards = new PullGesture(lens, BLOCK, grabbed).dragTo(500, 450, false);
        assertEquals(
                0,
                Math.abs(sideways.y()) + Math.abs(sideways.z()) + Math.abs(downwards.y()) + Math.abs(downwards.z()),
                1e-9);
        double reach = Math.hypot(sideways.x(), downwards.x());
        assertTrue(reach > 40 && reach < 200, "100 pixels drew it " + reach + " mm");
    }

    @Property(seed = "1", tries = 200)
    void theRayThroughAPointsPixelMeetsThePoint(
            @ForAll @IntRange(min = -180, max = 180) int azimuth, @ForAll @IntRange(min = -30, max = 30) int tilt) {
        Lens lens = Lens.of(new Viewpoint(Vec3.ZERO, azimuth, 25, 700), tilt, 1000, 700);
        Vec3 point = new Vec3(40, -70, 120);
        Point2D pixel = lens.project(point);
        assertEquals(
                0,
                lens.ray(pixel.getX(), pixel.getY())
                        .at(point.distance(lens.eye()))
                        .distance(point),
                1e-9);
    }
}
