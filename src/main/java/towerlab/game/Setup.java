package towerlab.game;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Who plays, and which tower they get.
 *
 * @param first the seat that moves first
 */
public record Setup(List<Player> players, int first, long seed) {
    public static final int MAX_PLAYERS = 8;

    public Setup {
        players = List.copyOf(players);
        if (players.size() > MAX_PLAYERS || first < 0 || first >= players.size()) {
            throw new IllegalArgumentException("a game has 1 to " + MAX_PLAYERS + " players, one of whom moves first");
        }
    }

    public static Setup bots(int count, long seed) {
        return new Setup(
                IntStream.rangeClosed(1, count)
                        .mapToObj(n -> new Player("Bot " + n, true))
                        .toList(),
                0,
                seed);
    }
}
