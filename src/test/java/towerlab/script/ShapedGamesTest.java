package towerlab.script;

import java.util.List;

class ShapedGamesTest {
    static final List<String> NAMES = List.of("tetromino", "extreme", "columns", "odd-towers", "pack-donkey");
}
