package towerlab.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One convex part of a block, in the block's own axes.
 *
 * @param size of the box around it
 * @param offset the middle of that box
 * @param density in kg/m³, or null for the block's
 * @param prism null if the part fills the box
 */
public record Part(
        Vec3 size,
        Vec3 offset,
        @Nullable Double density,
        @Nullable Prism prism) {
    public static final int MAX_IN_A_BLOCK = 64;

    /** Parts count as joined across a gap of this share of the thinner one. */
    private static final double JOINED = 0.05;

    public Part(Vec3 size, Vec3 offset) {
        this(size, offset, null, null);
    }

    public Part(Vec3 size, Vec3 offset, @Nullable Double density) {
        this(size, offset, density, null);
    }

    /** The index of a part that is not joined to the first, directly or through others. An edge is no joint. */
    public static OptionalInt firstLoose(List<Part> parts) {
        List<Solid> solids =
                parts.stream().map(part -> Solid.of(part, Pose.ORIGIN)).toList();
        List<Integer> joined = new ArrayList<>(List.of(0));
        for (int k = 0; k < joined.size(); k++) {
            Solid from = solids.get(joined.get(k));
            for (int i = 0; i < solids.size(); i++) {
                if (!joined.contains(i)
                        && from.adjoins(
                                solids.get(i),
                                JOINED
                                        * Math.min(
                                                from.thickness(), solids.get(i).thickness()))) {
                    joined.add(i);
                }
            }
        }
        return IntStream.range(0, parts.size()).filter(i -> !joined.contains(i)).findFirst();
    }

    public double volume() {
        return prism == null ? size.x() * size.y() * size.z() : prism.area() * size.get(prism.axis());
    }

    public Vec3 centroid() {
        return prism == null ? offset : offset.plus(prism.centroid());
    }

    /** The narrowest gap that it passes through. */
    public double thickness() {
        return prism == null ? size.smallest() : Math.min(prism.width(), size.get(prism.axis()));
    }

    /** One entry of the inertia about the centroid, for a mass of 1. */
    public double inertia(int row, int column) {
        return row == column
                ? covariance((row + 1) % 3, (row + 1) % 3) + covariance((row + 2) % 3, (row + 2) % 3)
                : -covariance(row, column);
    }

    private double covariance(int i, int j) {
        if (prism != null && i != prism.axis() && j != prism.axis()) {
            return prism.covariance(i, j);
        }
        return i == j ? size.get(i) * size.get(i) / 12 : 0;
    }

    public List<Vec3> corners() {
        Prism shape = asPrism();
        Vec3 half = shape.along().times(size.get(shape.axis()) / 2);
        List<Vec3> corners = new ArrayList<>();
        for (Vec3 corner : shape.section()) {
            corners.add(offset.plus(corner.minus(half)));
            corners.add(offset.plus(corner.plus(half)));
        }
        return corners;
    }

    Prism asPrism() {
        double y = size.y() / 2, z = size.z() / 2;
        return prism != null
                ? prism
                : new Prism(0, List.of(new Vec3(0, -y, -z), new Vec3(0, y, -z), new Vec3(0, y, z), new Vec3(0, -y, z)));
    }

    public Part withOffset(Vec3 value) {
        return new Part(size, value, density, prism);
    }

    public Part withDensity(@Nullable Double value) {
        return new Part(size, offset, value, prism);
    }

    /** Stretched about its own middle. */
    public Part withSize(int axis, double mm) {
        return new Part(
                size.with(axis, mm),
                offset,
                density,
                prism == null
                        ? null
                        : new Prism(
                                prism.axis(),
                                prism.section().stream()
                                        .map(p -> p.with(axis, p.get(axis) * mm / size.get(axis)))
                                        .toList()));
    }

    /** Turned about its own middle, if the turn takes each axis to an axis, near enough. */
    public Optional<Part> turned(Rotation turn) {
        List<Vec3> images = Stream.of(Vec3.X, Vec3.Y, Vec3.Z).map(turn::apply).toList();
        if (!images.stream().allMatch(image -> Math.abs(image.get(image.mainAxis())) > 0.9995)) {
            return Optional.empty();
        }
        UnaryOperator<Vec3> exact = v -> {
            Vec3 result = Vec3.ZERO;
            for (int i = 0; i < 3; i++) {
                int to = images.get(i).mainAxis();
                result = result.with(to, v.get(i) * Math.signum(images.get(i).get(to)));
            }
            return result;
        };
        Vec3 box = exact.apply(size);
        Part turned = new Part(new Vec3(Math.abs(box.x()), Math.abs(box.y()), Math.abs(box.z())), offset);
        if (prism != null) {
            turned = Prism.part(
                    images.get(prism.axis()).mainAxis(),
                    prism.section().stream().map(exact).toList(),
                    size.get(prism.axis()));
        }
        return Optional.of(turned.withOffset(offset).withDensity(density));
    }
}
