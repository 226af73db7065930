package towerlab.scene;

import org.jspecify.annotations.Nullable;

/**
 * How a block is drawn; the physics ignores it.
 *
 * @param color as {@code #rrggbb}, or null for bare wood
 */
public record Look(@Nullable String color, String label) {
    public static final Look PLAIN = new Look(null, "");
}
