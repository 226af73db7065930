package towerlab.ui.shape;

import java.util.List;
import towerlab.scene.Cells;
import towerlab.scene.Part;
import towerlab.scene.Prism;
import towerlab.scene.Rotation;
import towerlab.scene.Vec3;

/** A flat drawing of a piece, from what was typed and clicked. It is drawn out along the third axis. */
enum Sketch {
    CELLS(true, new Size("cell", 20), new Size("depth", 20)),
    SLANTED(true, new Size("width", 25), new Size("height", 15), new Size("slant", 25, -75, 75), new Size("depth", 75)),
    WEDGE(true, new Size("width", 75), new Size("height", 30), new Size("ridge", 0, -500, 500), new Size("depth", 40)),
    COLUMN(false, new Size("sides", 6, 3, Prism.MAX_CORNERS), new Size("diameter", 30), new Size("length", 60));

    /** A number that the drawing needs. */
    record Size(String name, double usual, double least, double most) {
        Size(String name, double usual) {
            this(name, usual, 1, 500);
        }
    }

    /** Whether the drawing is at first a view from the front, and not from above. */
    final boolean upright;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Size> sizes;

    Sketch(boolean upright, Size... sizes) {
        this.upright = upright;
        this.sizes = List.of(sizes);
    }

    /**
     * With the drawing in x and y. Throws {@link BadShape}.
     *
     * @param v the values of its sizes, in their order
     */
    List<Part> parts(double[] v, List<String> rows) {
        return switch (this) {
            case CELLS -> Cells.parts(List.of(rows), new Vec3(v[0], v[0], v[1]), 0);
            case SLANTED -> {
                double shift = v[1] * StrictMath.tan(Math.toRadians(v[2]));
                yield prism(
                        v[3],
                        List.of(
                                Vec3.ZERO,
                                new Vec3(v[0], 0, 0),
                                new Vec3(v[0] + shift, v[1], 0),
                                new Vec3(shift, v[1], 0)));
            }
            case WEDGE -> prism(v[3], List.of(Vec3.ZERO, new Vec3(v[0], 0, 0), new Vec3(v[2], v[1], 0)));
            case COLUMN -> prism(v[2], Prism.regular(2, (int) v[0], v[1]));
        };
    }

    private static List<Part> prism(double length, List<Vec3> outline) {
        return List.of(Prism.part(2, outline, length).withOffset(Vec3.ZERO));
    }

    /** The same parts with the drawing in x and z. */
    static List<Part> stoodUp(List<Part> parts) {
        Rotation quarter = Rotation.of(Vec3.X.times(Math.PI / 2));
        return parts.stream()
                .map(part -> part.turned(quarter)
                        .orElseThrow()
                        .withOffset(new Vec3(part.offset().x(), 0, part.offset().y())))
                .toList();
    }
}
