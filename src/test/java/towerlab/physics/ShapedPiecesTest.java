package towerlab.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import towerlab.scene.Block;
import towerlab.scene.Cells;
import towerlab.scene.Material;
import towerlab.scene.Motion;
import towerlab.scene.Mount;
import towerlab.scene.Part;
import towerlab.scene.Pose;
import towerlab.scene.Prism;
import towerlab.scene.Rotation;
import towerlab.scene.Scene;
import towerlab.scene.Vec3;
import towerlab.statics.Equilibrium;

class ShapedPiecesTest {
    private static Block standing(String id, List<Part> parts, double x, double floor) {
        Block block = Block.box(id, Scenes.BAR, Pose.ORIGIN).withParts(parts);
        return block.withPose(Pose.at(x, 0, floor - block.bounds().min().z()));
    }

    /** Its section is in x and z. */
    private static List<Part> bar(double length, double... xz) {
        return List.of(Prism.part(
                1,
                IntStream.range(0, xz.length / 2)
                        .mapToObj(i -> Prism.point(1, xz[2 * i], xz[2 * i + 1]))
                        .toList(),
                length));
    }

    private static List<Part> column(int sides, double diameter, double height) {
        return List.of(Prism.part(2, Prism.regular(2, sides, diameter), height));
    }

    private static List<Part> cells(List<List<String>> layers) {
        return Cells.parts(layers, new Vec3(20, 20, 20), 0);
    }

    /** Each with the tangent of its tipping angle: how far its center is behind the downhill edge, over its height. */
    static Stream<Arguments> tippers() {
        return Stream.of(
                Arguments.of(bar(40, 0, 0, 20, 0, 30, 40, 10, 40), 5 / 20.0),
                Arguments.of(bar(40, 0, 0, 20, 0, 10, 40, -10, 40), 15 / 20.0),
                Arguments.of(bar(40, 0, 0, 30, 0, 30, 60), 10 / 20.0),
                Arguments.of(column(6, 20, 60), 10 / 30.0),
                Arguments.of(column(8, 20, 60), 10 * Math.cos(Math.PI / 8) / 30),
                Arguments.of(column(32, 20, 60), 10 * Math.cos(Math.PI / 32) / 30),
                Arguments.of(List.of(Prism.part(1, Prism.regular(1, 12, 30), 60)), Math.tan(Math.PI / 12)),
                Arguments.of(cells(List.of(List.of("xx"), List.of(".x"), List.of(".x"))), 15 / 25.0),
                Arguments.of(cells(List.of(List.of(".x."), List.of("xxx"))), 10 / 25.0));
    }

    @ParameterizedTest
    @MethodSource("tippers")
    void aPieceTipsWhenItsCenterPassesTheEdge(List<Part> parts, double tangent) {
        Scene scene = Scenes.alone(standing("a", parts, 0, 0), 1.5, 1.5);
        double limit = Math.toDegrees(Math.atan(tangent));
        assertEquals(0, Scenes.moved(Scenes.after(Scenes.tilted(scene, limit - 0.25), 1.5)), 0.02);
        assertTrue(Scenes.moved(Scenes.after(Scenes.tilted(scene, limit + 0.25), 1.5)) > 5);
        assertEquals(Equilibrium.Verdict.BALANCED, Equilibrium.of(Scenes.tilted(scene, limit - 0.1)));
        assertEquals(Equilibrium.Verdict.UNBALANCED, Equilibrium.of(Scenes.tilted(scene, limit + 0.1)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {15, 25, 35})
    void aBlockSlidesDownAWedgeAsOnAnySlope(double degrees) {
        double angle = Math.toRadians(degrees), mu = 0.2;
        Block wedge = standing("wedge", bar(100, 0, 0, 400, 0, 0, 400 * Math.tan(angle)), 0, 0)
                .withMount(Mount.FIXED);
        Rotation slope = Rotation.of(Vec3.Y.times(angle));
        Vec3 start = new Vec3(0, 0, 400 * Math.tan(angle)).plus(slope.apply(new Vec3(60, 0, 7.5)));
        Scene scene = Scene.of(List.of(Block.box("a", Scenes.BAR, new Pose(start, slope)), wedge))
                .madeOf(Material.WOOD.withFriction(mu, mu));
        double expected = 9810 * (Math.sin(angle) - mu * Math.cos(angle)) * 0.3 * 0.3 / 2;
        assertEquals(expected, Scenes.moved(Scenes.after(scene, 0.3)), 0.02 * expected);
    }

    @Test
    void aHungWedgeSwingsWithThePeriodOfItsInertia() {
        // About its apex, an isosceles triangle has I/m = h²/2 + b²/24, and its center is 2h/3 below.
        double h = 90, b = 60, inertia = h * h / 2 + b * b / 24;
        Block wedge = Block.box("a", Scenes.BAR, new Pose(new Vec3(0, 0, 200), Rotation.of(Vec3.Y.times(0.05))))
                .withParts(bar(10, 0, 0, -b / 2, -h, b / 2, -h))
                .withMount(new Mount.Hung(Vec3.ZERO));
        Simulation simulation = Scenes.awake(Scene.of(List.of(wedge)));
        List<Double> crossings = new ArrayList<>();
        double before = -1;
        while (crossings.size() < 5 && simulation.seconds() < 3) {
            simulation.step();
            double x = simulation.blocks().get(0).centerOfMass().x();
            if (x * before < 0) {
                crossings.add(simulation.seconds());
            }
            before = x;
        }
        double period = 2 * Math.PI * Math.sqrt(inertia / (9810 * 2 * h / 3));
        assertEquals(period, (crossings.get(4) - crossings.get(0)) / 2, 0.015 * period);
    }

    static Stream<Arguments> slidersAndTiles() {
        List<List<Part>> sliders = List.of(
                cells(List.of(List.of("x..", "xxx"))),
                bar(30, 0, 0, 50, 0, 60, 12, 10, 12),
                bar(30, 0, 0, 70, 0, 0, 14),
                column(12, 50, 10));
        List<List<Part>> tiles = List.of(
                List.of(new Part(new Vec3(40, 200, 10), Vec3.ZERO)),
                bar(200, 0, 0, 39, 0, 45, 10, 6, 10),
                bar(200, 0, 0, 40, 0, 34, 10, -6, 10));
        return sliders.stream().flatMap(slider -> tiles.stream().map(tile -> Arguments.of(slider, tile)));
    }

    @ParameterizedTest
    @MethodSource("slidersAndTiles")
    void aPieceSkidsOverSeamsAsFarAsOverOneBoard(List<Part> slider, List<Part> tile) {
        List<Block> blocks = new ArrayList<>(
                List.of(standing("a", slider, 0, 10).withMotion(new Motion(Vec3.X.times(600), Vec3.ZERO))));
        for (int i = -2; i < 9; i++) {
            blocks.add(standing("tile" + i, tile, 40 * i, 0).withMount(Mount.FIXED));
        }
        double expected = 600 * 600 / (2 * 0.1 * 9810);
        assertEquals(
                expected,
                Scenes.moved(Scenes.after(Scene.of(blocks).madeOf(Material.WOOD.withFriction(0.1, 0.1)), 0.8)),
                0.02 * expected);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aHeapOfOddPiecesGainsNoEnergyAndSinksIntoNothing(long seed) {
        Random random = new Random(seed);
        List<List<Part>> shapes = List.of(
                bar(30, 0, 0, 40, 0, 0, 20),
                column(6, 25, 45),
                column(5, 40, 15),
                bar(60, 0, 0, 20, 0, 27, 15, 7, 15),
                cells(List.of(List.of("xxx", ".x."))));
        Simulation simulation = Scenes.awake(Scene.of(IntStream.range(0, 8)
                .mapToObj(i -> standing("p" + i, shapes.get(i % 5), 0, 0)
                        .withPose(new Pose(
                                new Vec3(random.nextDouble(10), 0, 60 + 90 * i),
                                Rotation.of(new Vec3(
                                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian())))))
                .toList()));
        double start = simulation.snapshot().potentialEnergyJ(), least = start;
        while (simulation.seconds() < 4) {
            simulation.run(0.025);
            Snapshot now = simulation.snapshot();
            double energy = now.kineticEnergyJ() + now.potentialEnergyJ();
            assertTrue(energy < least + 0.01 * start, "energy rose at " + now.seconds());
            least = Math.min(least, energy);
            assertEquals(Optional.empty(), Proximity.firstOverlap(now.scene(), 0.1));
        }
        assertEquals(0, simulation.topSpeed(), 0.5);
    }

    @Test
    void theBaselineSolverRestsAPrismOnItsTrueFace() {
        Block wedge = standing("wedge", bar(60, 0, 0, 200, 0, 0, 20), 0, 0).withMount(Mount.FIXED);
        Simulation simulation = new Simulation(
                Scene.of(List.of(Block.box("a", new Vec3(20, 20, 10), Pose.at(100, 0, 17)), wedge)),
                Simulation.Solver.QUICKSTEP,
                false);
        simulation.run(0.5);
        assertEquals(15, simulation.pose(0).position().z(), 0.5);
    }
}
