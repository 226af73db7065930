package towerlab.game;

import towerlab.scene.Vec3;

/** What a player does. Mouse, keyboard and bots all act through these. Blocks are named by their index in the scene. */
public sealed interface Command {
    /** A light push along the block's long axis, to whichever end {@code towards} points at. */
    record Tap(int block, Vec3 towards) implements Command {}

    /** Takes hold of a block in the tower. */
    record Grab(int block) implements Command {}

    /** Moves the hand towards this offset, in mm, from where it grabbed the block. */
    record Draw(Vec3 offset) implements Command {}

    /** Stops pulling. The hand keeps a block that is too far out to lie safely. */
    record Relax() implements Command {}

    /** Chooses where the carried block goes: a slot on top, and a nudge from it in mm. */
    record Aim(int slot, Vec3 nudge) implements Command {}

    /** Lowers the carried block where it is aimed, and lets go. */
    record Place() implements Command {}

    /** Opens the hand, wherever it is. */
    record Drop() implements Command {}
}
