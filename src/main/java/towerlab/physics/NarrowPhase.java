package towerlab.physics;

/** Chooses the collider for a pair of parts. */
final class NarrowPhase {
    private final Collider boxes = new BoxCollider();
    private final Collider others = new ConvexCollider();

    /** What is returned holds its findings until the next call. */
    Collider collide(Box a, Box b, double margin) {
        Collider collider = a.full() && b.full() ? boxes : others;
        collider.collide(a, b, margin);
        return collider;
    }
}
