package towerlab.ui.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import towerlab.scene.Table;
import towerlab.scene.Vec3;

class LensTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private Vec3 point() {
        return new Vec3(random.nextDouble(-99, 99), random.nextDouble(-99, 99), random.nextDouble(0, 99));
    }

    @Test
    void theRayThroughAPointsPixelMeetsThePoint() {
        for (int i = 0; i < 500; i++) {
            Viewpoint from = new Viewpoint(point(), random.nextDouble(-720, 720), random.nextDouble(90), 900);
            double tilt = random.nextDouble(-40, 40);
            for (Lens lens : List.of(Lens.of(from, tilt, 800, 600), Lens.flat(from, tilt, 800, 600))) {
                Vec3 point = point();
                Point2D pixel = lens.project(point);
                Ray ray = lens.ray(pixel.getX(), pixel.getY());
                double along = point.minus(ray.origin()).dot(ray.direction());
                assertTrue(along > 0);
                assertEquals(0, ray.at(along).distance(point), 1e-6);
            }
        }
    }

    @Test
    void aFlatFrontShowsGravityStraightDownOnATiltedTable() {
        Lens lens = Lens.flat(new Viewpoint(Vec3.ZERO, -55, 18, 900), 30, 800, 600);
        Vec3 down = Table.LEVEL.withTiltDeg(30).down();
        assertEquals(1, lens.down().dot(down), 1e-9);
    }
}
