package towerlab.game;

import towerlab.physics.Simulation;

/** Something that the hand does over many steps. */
abstract class Task {
    final Simulation simulation;
    final Hand hand;
    private final long began;

    Task(Simulation simulation, Hand hand) {
        this.simulation = simulation;
        this.hand = hand;
        began = simulation.steps();
    }

    /** Steers the hand for the next step, and says whether the task is done. */
    abstract boolean step();

    double seconds() {
        return (simulation.steps() - began) * Simulation.STEP_SECONDS;
    }
}
