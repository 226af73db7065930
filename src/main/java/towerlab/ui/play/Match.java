package towerlab.ui.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import towerlab.files.StoreFile;
import towerlab.game.Game;
import towerlab.game.GameView;
import towerlab.game.Rules;
import towerlab.input.Field;
import towerlab.input.InputException;
import towerlab.script.Bundle;
import towerlab.script.ScriptRules;
import towerlab.ui.PhysicsThread;

/** One game as the physics thread runs it. It also keeps the variant's store on disk. */
final class Match implements PhysicsThread.Model<GameSession.Frame> {
    final Game game;
    private final int serial;
    private final Supplier<String> loadProblem;
    private final Bundle script;
    private final Deque<Rules> used = new ArrayDeque<>();
    private String store;
    private String storeProblem = "";
    private volatile boolean underWay;

    Match(int serial, Game game, Supplier<String> loadProblem) {
        this.serial = serial;
        this.game = game;
        this.loadProblem = loadProblem;
        script = ((ScriptRules) game.rules()).bundle();
        store = game.setup().store();
        used.add(game.rules());
    }

    /** Whether starting again would lose a move. Any thread may ask. */
    boolean underWay() {
        return underWay;
    }

    /** Whether these rules are a version of the script that this game began with. */
    boolean plays(ScriptRules rules) {
        return rules.bundle().entry().equals(script.entry());
    }

    void swap(Rules rules) {
        used.add(rules);
        if (used.size() > 2) {
            used.removeFirst().close();
        }
        game.swap(rules);
    }

    @Override
    public void step() {
        game.step();
    }

    @Override
    public boolean idle() {
        return game.idle();
    }

    @Override
    public GameSession.Frame view() {
        GameView view = game.view();
        underWay = !game.over() && (view.moves() > 0 || !view.ghosts().isEmpty());
        keep(view.show().board().store());
        String problem = Stream.of(
                        loadProblem.get(),
                        Objects.requireNonNullElse(view.show().fault(), ""),
                        storeProblem)
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
        return new GameSession.Frame(serial, (ScriptRules) game.rules(), game.setup(), view, problem);
    }

    private void keep(String now) {
        if (!now.equals(store)) {
            try {
                // A resumed game must not write its old records over those of the games played since.
                if (StoreFile.read(script)
                        .equals(Field.parse("store", store).json().toString())) {
                    StoreFile.write(script, now);
                }
            } catch (InputException e) {
                storeProblem = e.getMessage();
            }
            store = now;
        }
    }

    @Override
    public void close() {
        used.forEach(Rules::close);
    }
}
