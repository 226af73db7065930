package towerlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
    private static final Vec3 CELL = new Vec3(20, 20, 20);

    static Block block(List<Part> parts) {
        return Block.box("a", CELL, Pose.ORIGIN).withParts(parts);
    }

    private static Part prism(int axis, double length, double... xy) {
        return Prism.part(
                axis,
                IntStream.range(0, xy.length / 2)
                        .mapToObj(i -> Prism.point(axis, xy[2 * i], xy[2 * i + 1]))
                        .toList(),
                length);
    }

    @Test
    void aWedgeHasTheMassCenterAndInertiaOfARightTriangle() {
        Part wedge = prism(1, 30, 0, 0, 0, 24, 60, 0);
        assertEquals(60 * 24 / 2.0 * 30, wedge.volume(), 1e-9);
        assertEquals(0, wedge.centroid().distance(new Vec3(20, 0, 8)), 1e-9);
        assertEquals((60 * 60 + 24 * 24) / 18.0, wedge.inertia(1, 1), 1e-9);
        assertEquals(30 * 30 / 12.0 + 24 * 24 / 18.0, wedge.inertia(0, 0), 1e-9);
        assertEquals(60 * 24 / 36.0, wedge.inertia(0, 2), 1e-9);
        assertEquals(60 * 24 / Math.hypot(60, 24), wedge.thickness(), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 11, 32})
    void aRegularColumnHasItsTextbookInertia(int sides) {
        Part column = Prism.part(2, Prism.regular(2, sides, 20), 50);
        assertEquals(sides * 50 * Math.sin(2 * Math.PI / sides) * 50, column.volume(), 1e-8);
        assertEquals(0, column.centroid().length(), 1e-9);
        assertEquals(100 / 6.0 * (2 + Math.cos(2 * Math.PI / sides)), column.inertia(2, 2), 1e-9);
        assertEquals(3 * sides, block(List.of(column)).edges().size());
    }

    @Test
    void anEllHasItsCenterWhereItsCellsDoAndOnlyItsTrueEdges() {
        Block ell = block(Cells.parts(List.of(List.of("x..", "xxx")), CELL, 0));
        assertEquals(0, ell.centerOfMass().distance(new Vec3(-5, -5, 0)), 1e-9);
        assertEquals(4 * 8 * 0.69, ell.massG(), 1e-9);
        assertEquals(
                2 * 200 + 6 * 20,
                ell.edges().stream()
                        .mapToDouble(e -> e.get(0).distance(e.get(1)))
                        .sum(),
                1e-6);
    }

    @Test
    void anyDrawingHasTheVolumeCenterAndSkinOfItsCells() {
        Random random = new Random(5);
        for (int trial = 0; trial < 60; trial++) {
            Set<Vec3> cells = new LinkedHashSet<>(List.of(new Vec3(2, 2, 1)));
            while (cells.size() < 2 + trial / 3) {
                Vec3 next = List.copyOf(cells)
                        .get(random.nextInt(cells.size()))
                        .plus(Vec3.ZERO.with(random.nextInt(3), random.nextBoolean() ? 1 : -1));
                if (next.smallest() >= 0 && next.largest() < 5) {
                    cells.add(next);
                }
            }
            List<List<String>> layers = IntStream.range(0, 5)
                    .mapToObj(z -> IntStream.range(0, 5)
                            .mapToObj(row -> IntStream.range(0, 5)
                                    .mapToObj(x -> cells.contains(new Vec3(x, 4 - row, z)) ? "x" : ".")
                                    .collect(Collectors.joining()))
                            .toList())
                    .toList();
            Block block = block(Cells.parts(layers, CELL, 0));
            Vec3 center = cells.stream()
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .times(1.0 / cells.size())
                    .minus(Bounds.of(List.copyOf(cells)).center())
                    .times(20);
            long outerFaces = cells.stream()
                    .flatMap(cell ->
                            IntStream.range(0, 6).mapToObj(i -> cell.plus(Vec3.ZERO.with(i / 2, i % 2 * 2 - 1))))
                    .filter(cell -> !cells.contains(cell))
                    .count();
            assertEquals(
                    8000.0 * cells.size(),
                    block.parts().stream().mapToDouble(Part::volume).sum(),
                    1e-6);
            assertEquals(0, block.centerOfMass().distance(center), 1e-9);
            assertEquals(
                    400.0 * outerFaces,
                    Surface.of(block.parts()).patches().stream()
                            .mapToDouble(p -> p.face().area())
                            .sum(),
                    1e-6,
                    layers.toString());
            assertTrue(Part.firstLoose(block.parts()).isEmpty());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xxxx", "xx/xx", "xxx/.x.", "x../xxx", ".xx/xx.", "x./xx/.x"})
    void clearanceSetsEveryWallBackAndLeavesNoSliver(String drawing) {
        List<Part> parts = Cells.parts(List.of(List.of(drawing.split("/"))), CELL, 0.5);
        // Setting the walls of a right-angled outline back by c takes perimeter times c, less four corners.
        double area = 1600 - (drawing.equals("xx/xx") ? 160 : 200) * 0.5 + 4 * 0.25;
        assertEquals(20 * area, parts.stream().mapToDouble(Part::volume).sum(), 1e-6);
        assertTrue(parts.stream().allMatch(part -> part.thickness() > 18));
    }

    @Test
    void shapesThatCannotBeOnePieceAreRefusedWithTheirCause() {
        Map.<String, Runnable>of(
                        "flat", () -> prism(0, 10, 0, 0, 5, 5, 10, 10),
                        "inwards at corner 3", () -> prism(0, 10, 0, 0, 20, 0, 5, 5, 0, 20),
                        "crosses itself", () -> prism(0, 10, 0, 10, 6, -8, -9.5, 3, 9.5, 3, -6, -8),
                        "row 1, column 1", () -> Cells.parts(List.of(List.of("x.", ".x")), CELL, 0),
                        "no cells", () -> Cells.parts(List.of(List.of("..")), CELL, 0))
                .forEach((cause, shape) -> assertTrue(
                        assertThrows(BadShape.class, shape::run).getMessage().contains(cause), cause));
        assertEquals(
                1,
                Part.firstLoose(List.of(new Part(CELL, Vec3.ZERO), new Part(CELL, new Vec3(20, 20, 0))))
                        .orElseThrow());
    }

    @Test
    void aSweepMeetsASlopeWhereGeometrySays() {
        Solid wedge = Solid.of(prism(1, 30, 0, 0, 0, 30, 60, 0), Pose.ORIGIN);
        Solid cube = Solid.of(new Part(CELL, Vec3.ZERO), Pose.at(40, 0, 100));
        assertEquals(90 - 15, cube.sweep(Vec3.Z.times(-1), wedge).low(), 1e-9);
        assertTrue(cube.sweep(Vec3.X, wedge).isEmpty());
    }
}
