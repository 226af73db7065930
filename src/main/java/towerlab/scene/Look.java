package towerlab.scene;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a block is drawn; the physics ignores it.
 *
 * @param color as {@code #rrggbb}, or null for bare wood
 * @param label a name to show beside it
 * @param faces what is written on it
 */
public record Look(@Nullable String color, String label, Map<Face, String> faces) {
    public static final Look PLAIN = new Look(null, "");

    /** The faces of a block whose long axis is x. */
    public enum Face {
        ENDS,
        SIDES,
        TOP,
        BOTTOM
    }

    public Look {
        faces = Map.copyOf(faces);
    }

    public Look(@Nullable String color, String label) {
        this(color, label, Map.of());
    }

    /** What is written on a face; empty for nothing. */
    public String text(Face face) {
        return faces.getOrDefault(face, "");
    }
}
