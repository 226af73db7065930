package towerlab.physics;

/** What the solver's units of mm, g and s come to in SI. */
final class Units {
    static final double NEWTONS = 1e-6;
    static final double JOULES = 1e-9;
    static final double METERS = 1e-3;

    private Units() {}
}
