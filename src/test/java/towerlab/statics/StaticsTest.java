package towerlab.statics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static towerlab.statics.Equilibrium.Verdict.BALANCED;
import static towerlab.statics.Equilibrium.Verdict.UNBALANCED;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import towerlab.scene.Block;
import towerlab.scene.Material;
import towerlab.scene.Mount;
import towerlab.scene.Pose;
import towerlab.scene.Rotation;
import towerlab.scene.Scene;
import towerlab.scene.Table;
import towerlab.scene.Tower;
import towerlab.scene.Vec3;

class StaticsTest {
    private static final Vec3 SIZE = new Vec3(75, 25, 15);
    private static final Tower EVEN = Tower.CLASSIC.withThicknessSpread(0);

    private static Block at(double x, int level) {
        return Block.box(x + "/" + level, SIZE, Pose.at(x, 0, 15 * level - 7.5));
    }

    private static Scene overEdge(Block... blocks) {
        return Scene.of(List.of(blocks)).withTable(Table.LEVEL.withEdgeX(0.0)).madeOf(Material.WOOD.withFriction(0, 0));
    }

    private static List<Cut> cuts(Scene scene) {
        return Levels.of(scene).cuts(scene);
    }

    @Test
    void eachLevelCarriesTheWeightAboveIt() {
        List<Cut> cuts = cuts(Scene.of(EVEN.blocks()));
        assertEquals(18, cuts.size());
        for (Cut cut : cuts) {
            assertEquals((18 - cut.level()) * 3 * 75 * 25 * 15 * 690e-9 * 9.81, cut.loadN(), 1e-9);
            assertEquals(37.5, cut.marginMm().orElseThrow(), 1e-6);
            assertEquals(15 * (18 + cut.level()) / 2.0, cut.centerOfMass().z(), 1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({".x., 12.5, BALANCED", "xx., 12.5, BALANCED", "x.x, 37.5, BALANCED", "x.., -12.8, UNBALANCED"})
    void marginOfALevel(String row, double margin, Equilibrium.Verdict verdict) {
        Scene scene = Scene.of(EVEN.withLevels(5)
                .withPattern(List.of("xxx", "xxx", row, "xxx", "xxx"))
                .blocks());
        assertEquals(margin, cuts(scene).get(3).marginMm().orElseThrow(), 1e-6);
        assertEquals(verdict, Equilibrium.of(scene));
    }

    @Test
    void whatIsLeftOfASlidingBlockStillSupports() {
        List<Block> blocks = new ArrayList<>(
                EVEN.withLevels(3).withPattern(List.of(".x.", "xxx", "xxx")).blocks());
        blocks.set(0, blocks.get(0).withPose(Pose.at(30, 0, 7.5)));
        assertEquals(7.5, cuts(Scene.of(blocks)).get(1).marginMm().orElseThrow(), 1e-6);
    }

    @Test
    void stacksThatStandApartAreJudgedApart() {
        Scene scene = Scene.of(List.of(at(-200, 1), at(-160, 2), at(200, 1), at(200, 2)));
        assertEquals(2, cuts(scene).get(1).piles().size());
        assertEquals(-2.5, cuts(scene).get(1).marginMm().orElseThrow(), 1e-6);
    }

    @Test
    void thePlumbLineFollowsGravityOnATiltedTable() {
        Scene scene = Scene.of(List.of(Block.box("a", new Vec3(20, 50, 80), Pose.at(0, 0, 40))))
                .withTable(Table.LEVEL.withTiltDeg(10));
        assertEquals(
                10 - 40 * Math.tan(Math.toRadians(10)),
                cuts(scene).get(0).marginMm().orElseThrow(),
                1e-6);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, BALANCED", "4, 1, BALANCED", "4, 1.001, UNBALANCED", "31, 1, BALANCED", "31, 1.001, UNBALANCED"})
    void harmonicStack(int count, double share, Equilibrium.Verdict verdict) {
        Block[] blocks = new Block[count];
        double end = 0;
        for (int level = 1; level <= count; level++) {
            end += share * 37.5 / (count - level + 1);
            blocks[level - 1] = at(end - 37.5, level);
        }
        assertEquals(verdict, Equilibrium.of(overEdge(blocks)));
    }

    /** Paterson and Zwick, "Overhang": every cut of the larger one is supported, and still it falls. */
    @Test
    void invertedTriangles() {
        assertEquals(BALANCED, Equilibrium.of(overEdge(at(0, 1), at(-37.5, 2), at(37.5, 2))));
        Scene three = overEdge(at(0, 1), at(-37.5, 2), at(37.5, 2), at(-75, 3), at(0, 3), at(75, 3));
        assertEquals(0, Cut.weakest(cuts(three)).orElseThrow().marginMm().orElseThrow(), 1e-6);
        assertEquals(UNBALANCED, Equilibrium.of(three));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 1})
    void slidesPastTheAngleOfFriction(double friction) {
        Scene scene = Scene.of(List.of(at(0, 1).withPose(new Pose(new Vec3(0, 0, 7.5), Rotation.yaw(33)))))
                .madeOf(Material.WOOD.withFriction(friction, 0));
        double limit = Math.toDegrees(Math.atan(friction));
        assertEquals(BALANCED, Equilibrium.of(scene.withTable(scene.table().withTiltDeg(limit - 0.02))));
        assertEquals(UNBALANCED, Equilibrium.of(scene.withTable(scene.table().withTiltDeg(limit + 0.02))));
    }

    /** A thin ladder at 45° against a smooth wall needs a friction of 1/2 at its foot. */
    @ParameterizedTest
    @CsvSource({"0.52, BALANCED", "0.47, UNBALANCED"})
    void ladder(double friction, Equilibrium.Verdict verdict) {
        Material rough = Material.WOOD.withFriction(friction, 0);
        double reach = 201 / 2.0 / Math.sqrt(2);
        Block ladder = Block.box(
                        "ladder",
                        new Vec3(200, 20, 1),
                        new Pose(new Vec3(-reach, 0, reach), Rotation.of(Vec3.Y.times(-Math.PI / 4))))
                .withMaterial(rough);
        Block wall = Block.box("wall", new Vec3(20, 100, 300), Pose.at(10, 0, 150))
                .withMount(Mount.FIXED)
                .withMaterial(rough.withFriction(0, 0));
        assertEquals(
                verdict, Equilibrium.of(Scene.of(List.of(ladder, wall)).withTable(Table.LEVEL.withMaterial(rough))));
    }

    @Test
    void aSeesawBalancesOnlyWithEqualMoments() {
        Block beam = Block.box("beam", new Vec3(400, 25, 15), Pose.at(0, 0, 52.5))
                .withMount(new Mount.Pivot(Vec3.ZERO, Vec3.Y));
        assertEquals(
                BALANCED,
                Equilibrium.of(Scene.of(
                        List.of(beam, at(-150, 5).withMass(10.0), at(50, 5).withMass(30.0)))));
        assertEquals(
                UNBALANCED,
                Equilibrium.of(Scene.of(
                        List.of(beam, at(-150, 5).withMass(10.0), at(51, 5).withMass(30.0)))));
    }

    @Test
    void aBlockInTheAirIsNotBalancedUnlessItHangs() {
        assertEquals(UNBALANCED, Equilibrium.of(Scene.of(List.of(at(0, 3)))));
        assertEquals(
                BALANCED, Equilibrium.of(Scene.of(List.of(at(0, 3).withMount(new Mount.Hung(new Vec3(0, 0, 7.5)))))));
        assertEquals(
                UNBALANCED, Equilibrium.of(Scene.of(List.of(at(0, 3).withMount(new Mount.Hung(new Vec3(1, 0, 7.5)))))));
    }

    @Test
    void tooLargeAPileIsLeftUndecided() {
        assertEquals(
                Equilibrium.Verdict.UNDECIDED,
                Equilibrium.of(Scene.of(EVEN.withLevels(101).blocks())));
    }

    @Property(tries = 300, seed = "6")
    void cornersThatNearlyCoincideDoNotUpsetAMargin(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double noise = Math.pow(10, random.nextDouble(-14, -4));
        List<Vec3> points = IntStream.range(0, 36)
                .mapToObj(i -> new Vec3(
                        37.5 * (i % 3 - 1) + random.nextDouble(noise),
                        12.5 * (Math.floorDiv(i, 3) % 3 - 1) + random.nextDouble(noise),
                        0))
                .toList();
        assertEquals(12.5, Polygon.around(points).margin(Vec3.ZERO), 1e-3);
        assertEquals(-2.5, Polygon.around(points).margin(Vec3.X.times(40)), 1e-3);
    }
}
