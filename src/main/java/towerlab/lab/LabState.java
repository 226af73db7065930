package towerlab.lab;

import java.util.List;

/**
 * All that the window shows of a {@link Lab}. It is immutable, so any thread may read it.
 *
 * @param start what Reset goes back to
 * @param now the blocks as they are, ready to be saved
 * @param moved whether the two differ visibly
 * @param resting whether the clock waits because nothing moves
 */
public record LabState(
        LabSetup start,
        LabSetup now,
        boolean moved,
        Frame frame,
        List<Sample> samples,
        long firstStep,
        long lastStep,
        boolean playing,
        boolean resting,
        boolean canUndo,
        boolean canRedo) {}
