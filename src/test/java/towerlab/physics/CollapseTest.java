package towerlab.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static towerlab.physics.Scenes.BAR;
import static towerlab.physics.Scenes.after;
import static towerlab.physics.Scenes.awake;
import static towerlab.physics.Scenes.lying;
import static towerlab.physics.Scenes.moved;
import static towerlab.physics.Scenes.without;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import towerlab.scene.Block;
import towerlab.scene.Material;
import towerlab.scene.Motion;
import towerlab.scene.Pose;
import towerlab.scene.Scene;
import towerlab.scene.Tower;
import towerlab.scene.Vec3;

class CollapseTest {
    @ParameterizedTest
    @CsvSource({"1, 0.5, 9.81, 1", "0.4, 0.5, 9.81, 1", "1, 1.5, 9.81, 1", "1, 0.5, 9.81, 100"})
    void aCollapseLooksLikeWood(double scale, double mu, double gravity, double massRatio) {
        assertWooden(1, scale, mu, gravity, massRatio);
    }

    @ParameterizedTest
    @Tag("long")
    @CsvSource({
        "1, 0.5, 9.81, 1",
        "0.4, 0.5, 9.81, 1",
        "4, 0.5, 9.81, 1",
        "1, 0.1, 9.81, 1",
        "1, 1.5, 9.81, 1",
        "1, 0.5, 1.62, 1",
        "1, 0.5, 9.81, 100"
    })
    void soDoManyCollapses(double scale, double mu, double gravity, double massRatio) {
        IntStream.rangeClosed(2, 6).forEach(seed -> assertWooden(seed, scale, mu, gravity, massRatio));
    }

    private static void assertWooden(int seed, double scale, double mu, double gravity, double massRatio) {
        Scene built =
                without(Tower.CLASSIC.withSeed(seed).scaled(scale), "L" + (2 + seed) + "a", "L" + (2 + seed) + "b");
        Scene scene = built.withBlocks(built.blocks().stream()
                        .map(b -> b.withMass(b.massG() * (b.id().hashCode() % 4 == 0 ? massRatio : 1)))
                        .toList())
                .madeOf(Material.WOOD.withFriction(mu, 0.6 * mu))
                .withGravity(gravity);
        Simulation simulation = awake(scene);
        double height = 270 * scale, start = simulation.snapshot().potentialEnergyJ(), least = start;
        double fallSeconds = Math.sqrt(2 * height / (1000 * gravity));
        double rise = 0, overlap = 0, highest = 0;
        while (simulation.seconds() < 10 * fallSeconds
                || (simulation.topSpeed() > 0.01 && simulation.seconds() < 50 * fallSeconds)) {
            simulation.step();
            Snapshot now = simulation.snapshot();
            double energy = now.kineticEnergyJ() + now.potentialEnergyJ();
            least = Math.min(least, energy);
            rise = Math.max(rise, (energy - least) / start);
            overlap = Math.max(
                    overlap,
                    now.contacts().stream().mapToDouble(c -> -c.gapMm()).max().orElse(0));
            highest = Math.max(
                    highest,
                    now.blocks().stream()
                            .mapToDouble(b -> b.pose().position().z())
                            .max()
                            .orElseThrow());
        }
        String run = String.format(
                "seed %d, scale %s, friction %s, gravity %s, mass ratio %s: energy rise %.3f%%, overlap %.3f mm, at rest after %.1f s",
                seed, scale, mu, gravity, massRatio, 100 * rise, overlap, simulation.seconds());
        System.out.println(run);
        assertTrue(moved(simulation) > 15 * scale, "it should fall; " + run);
        assertTrue(rise < 0.01, run);
        assertTrue(overlap < 0.1 * 15 * scale, run);
        assertTrue(highest < 1.05 * height, "a block was launched; " + run);
        assertTrue(simulation.topSpeed() <= 0.01, "it still trembles; " + run);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.5, 0.8})
    void aDroppedBlockComesBackToTheSquareOfItsBounce(double bounce) {
        Simulation simulation = awake(
                Scene.of(List.of(Block.box("a", BAR, Pose.at(0, 0, 207.5)))).madeOf(Material.WOOD.withBounce(bounce)));
        simulation.run(0.21);
        double peak = 0;
        while (simulation.seconds() < 0.6) {
            simulation.step();
            peak = Math.max(peak, simulation.pose(0).position().z() - 7.5);
        }
        assertEquals(200 * bounce * bounce, peak, 0.05 * 200 * bounce * bounce);
    }

    @Test
    void freeFallIsExact() {
        assertEquals(
                9810 * 0.25 / 2, moved(after(Scene.of(List.of(Block.box("a", BAR, Pose.at(0, 0, 2000)))), 0.5)), 1e-6);
    }

    @Test
    void anOverlapIsEasedApartWithoutAJump() {
        Simulation simulation = awake(Scene.of(List.of(lying(BAR), Block.box("b", BAR, Pose.at(0, 0, 21.8)))));
        while (simulation.seconds() < 1) {
            simulation.step();
            assertTrue(simulation.pose(1).position().z() < 22.52);
        }
        assertEquals(22.5, simulation.pose(1).position().z(), 0.01);
    }

    @Test
    void aFastBlockDoesNotPassThroughAThinOne() {
        Block bullet = Block.box("bullet", BAR, Pose.at(-200, 0, 50))
                .withMotion(new Motion(new Vec3(10_000, 0, 0), Vec3.ZERO));
        Simulation simulation = after(
                Scene.of(List.of(bullet, Block.box("wall", new Vec3(5, 100, 60), Pose.at(0, 0, 50))))
                        .withGravity(0),
                0.1);
        assertTrue(simulation.pose(0).position().x()
                < simulation.pose(1).position().x());
        double momentum = simulation.blocks().stream()
                .mapToDouble(b -> b.massG() * b.motion().velocity().x())
                .sum();
        assertEquals(bullet.massG() * 10_000, momentum, bullet.massG() * 10);
    }
}
