package towerlab.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static towerlab.physics.Scenes.BAR;
import static towerlab.physics.Scenes.EVEN;
import static towerlab.physics.Scenes.after;
import static towerlab.physics.Scenes.alone;
import static towerlab.physics.Scenes.harmonic;
import static towerlab.physics.Scenes.lying;
import static towerlab.physics.Scenes.moved;
import static towerlab.physics.Scenes.tilted;
import static towerlab.physics.Scenes.weightN;
import static towerlab.physics.Scenes.without;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import towerlab.scene.Block;
import towerlab.scene.Material;
import towerlab.scene.Part;
import towerlab.scene.Scene;
import towerlab.scene.Table;
import towerlab.scene.Tower;
import towerlab.scene.Vec3;

class BalanceTest {
    @ParameterizedTest
    @CsvSource({"1, 0.5, 9.81", "0.4, 0.5, 9.81", "4, 0.5, 9.81", "1, 0, 9.81", "1, 1.5, 9.81", "1, 0.5, 1.62"})
    void aTowerStaysPutAndTheTableCarriesItsWeight(double scale, double mu, double gravity) {
        Scene scene = Scene.of(EVEN.scaled(scale).blocks())
                .madeOf(Material.WOOD.withFriction(mu, mu))
                .withGravity(gravity);
        Simulation simulation = after(scene, 3);
        assertEquals(0, moved(simulation), 0.01);
        assertEquals(weightN(scene), simulation.snapshot().tableForceN(), 1e-4 * weightN(scene));
    }

    @Test
    void lightBlocksCarryOnesAHundredTimesHeavier() {
        List<Block> blocks = EVEN.blocks().stream()
                .map(b -> b.withMass(b.pose().position().z() > 135 ? 2000.0 : 20.0))
                .toList();
        Simulation simulation = after(Scene.of(blocks), 3);
        assertEquals(0, moved(simulation), 0.01);
        assertEquals(weightN(simulation.scene()), simulation.snapshot().tableForceN(), 0.05);
    }

    @Test
    void fortySingleBlocksDoNotBuckle() {
        assertEquals(
                0,
                moved(after(
                        Scene.of(EVEN.withLevels(40).withPattern(List.of(".x.")).blocks()), 5)),
                0.01);
    }

    @ParameterizedTest
    @CsvSource({"4, 1, 9.81", "10, 0.4, 9.81", "10, 4, 9.81", "10, 1, 1.62", "31, 1, 9.81", "31, 4, 9.81"})
    void aStackReachesHalfTheHarmonicNumberAndNoFurther(int count, double scale, double gravity) {
        assertEquals(0, moved(after(harmonic(count, 0.99, BAR.times(scale)).withGravity(gravity), 5)), 0.05 * scale);
        assertTrue(moved(after(harmonic(count, 1.01, BAR.times(scale)).withGravity(gravity), 3)) > 10);
    }

    @Property(seed = "1", tries = 25)
    void aBlockTipsWhenItsCenterPassesItsEdge(
            @ForAll @IntRange(min = 10, max = 60) int width, @ForAll @IntRange(min = 75, max = 300) int height) {
        Scene scene = alone(lying(new Vec3(width, 30, height)), 1.5, 1.5);
        double angle = Math.toDegrees(Math.atan((double) width / height));
        assertEquals(0, moved(after(tilted(scene, angle - 0.25), 2)), 0.05);
        assertTrue(moved(after(tilted(scene, angle + 0.25), 2)) > 10);
    }

    @Test
    void anEllRestsOnAnEdgeJustWhileItsCenterOfMassIsOverTheTable() {
        // Three cells in a row and one beside the first: the center is a quarter cell back.
        Block ell = lying(BAR)
                .withParts(List.of(new Part(BAR, Vec3.ZERO), new Part(new Vec3(25, 25, 15), new Vec3(-25, 25, 0))));
        assertEquals(0, moved(after(Scene.of(List.of(ell)).withTable(Table.LEVEL.withEdgeX(-6.15)), 3)), 0.05);
        assertTrue(moved(after(Scene.of(List.of(ell)).withTable(Table.LEVEL.withEdgeX(-6.35)), 3)) > 10);
    }

    @Test
    void aLevelStandsOnTwoNeighboursButNotOnOneSideBlock() {
        assertEquals(0, moved(after(without(EVEN, "L3a"), 2)), 0.01);
        assertTrue(moved(after(without(EVEN, "L3a", "L3b"), 0.4)) > 10);
    }

    @Test
    void newTowersStandWithSomeBlocksLoose() {
        IntStream.rangeClosed(1, 3).forEach(BalanceTest::assertNewTowerStands);
    }

    @Test
    @Tag("long")
    void aHundredNewTowersStand() {
        IntStream.rangeClosed(1, 100).forEach(BalanceTest::assertNewTowerStands);
    }

    private static void assertNewTowerStands(int seed) {
        Simulation simulation =
                after(Settling.settled(Scene.of(Tower.CLASSIC.withSeed(seed).blocks())), 3);
        assertEquals(0, moved(simulation), 0.02, "seed " + seed);
        List<Contact> contacts = simulation.snapshot().contacts();
        long loose = IntStream.range(0, 51)
                .filter(i -> contacts.stream()
                        .noneMatch(c -> c.normalForceN() > 1e-4
                                && ((c.other() == i && c.normal().z() > 0.5)
                                        || (c.block() == i && c.normal().z() < -0.5))))
                .count();
        // Every level needs at least one block to carry the next.
        assertTrue(loose >= 5 && loose <= 34, loose + " loose blocks with seed " + seed);
    }
}
