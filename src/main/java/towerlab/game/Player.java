package towerlab.game;

/** One seat at the table. */
public record Player(String name, boolean bot) {}
