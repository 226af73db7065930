package towerlab.game;

import java.util.List;
import java.util.Map;
import towerlab.scene.Tower;

/** What a variant decides. The game does the rest. */
public interface Rules extends AutoCloseable {
    /** A block and its place. Levels count from 1 at the bottom, slots from 0. */
    record Placed(String id, int level, int slot) {}

    /** A place on top of the tower. */
    record Spot(int level, int slot) {}

    /**
     * What the rules may know.
     *
     * @param player the seat whose move is in question
     * @param previous the seat that moved before
     */
    record Situation(
            List<String> players, int player, int previous, int moves, int slotsPerLevel, List<Placed> blocks) {}

    /** How a game ended, by seats. Either list may be empty. */
    record Outcome(List<Integer> winners, List<Integer> losers) {}

    String name();

    /** The rules in a few sentences, for the players. */
    List<String> summary();

    Tower tower();

    /** How long a placed block must stay before the turn ends by itself. */
    double standSeconds();

    /** For each block that may not be taken, by id, the reason. */
    Map<String, String> takeRefusals(Situation situation);

    /** For each of these spots that may not be used, the reason. */
    Map<Spot, String> placeRefusals(Situation situation, List<Spot> spots);

    Outcome afterFall(Situation situation);

    @Override
    void close();
}
