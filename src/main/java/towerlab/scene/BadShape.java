package towerlab.scene;

/** A shape that cannot be one rigid piece. The message finishes a sentence about the shape. */
public final class BadShape extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadShape(String cause) {
        super(cause);
    }
}
