package towerlab.ui.view;

/** The sides from which a flat view looks. */
enum Facing {
    FRONT(-90, 0),
    SIDE(0, 0),
    TOP(-90, 89);
    private final double azimuthDeg, elevationDeg;

    Facing(double azimuthDeg, double elevationDeg) {
        this.azimuthDeg = azimuthDeg;
        this.elevationDeg = elevationDeg;
    }

    /** The back counts as the front, and either side as the side. */
    static Facing of(Viewpoint from) {
        return from.elevationDeg() > 60 ? TOP : Math.rint(from.azimuthDeg() / 90) % 2 == 0 ? SIDE : FRONT;
    }

    Viewpoint turn(Viewpoint from) {
        return new Viewpoint(from.target(), azimuthDeg, elevationDeg, from.distance());
    }
}
