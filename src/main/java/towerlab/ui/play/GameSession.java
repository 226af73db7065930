package towerlab.ui.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import towerlab.game.Command;
import towerlab.game.Game;
import towerlab.game.GameView;
import towerlab.game.Rules;
import towerlab.game.Setup;
import towerlab.script.ScriptRules;
import towerlab.ui.PhysicsThread;

/** The game on the physics thread, as the window's thread deals with it. */
final class GameSession implements AutoCloseable {
    /**
     * What the window shows.
     *
     * @param serial differs for each game
     */
    record Frame(int serial, String variant, List<String> summary, GameView game) {}

    private final PhysicsThread<Frame> thread;

    /** These two belong to the physics thread. */
    private @Nullable Game game;

    private int serial;

    GameSession(Consumer<Frame> onFrame, Consumer<RuntimeException> onFailure) {
        thread = new PhysicsThread<>(onFrame, onFailure);
    }

    /** If the script is at fault, the old game goes on. */
    void start(Path script, Setup setup) {
        thread.run(() -> {
            Rules rules = new ScriptRules(script);
            try {
                use(rules, new Game(rules, setup), ++serial);
            } catch (RuntimeException e) {
                rules.close();
                throw e;
            }
        });
    }

    private void use(Rules rules, Game next, int number) {
        game = next;
        String name = rules.name();
        List<String> summary = rules.summary();
        thread.use(new PhysicsThread.Model<>() {
            @Override
            public void step() {
                next.step();
            }

            @Override
            public boolean idle() {
                return next.idle();
            }

            @Override
            public Frame view() {
                return new Frame(number, name, summary, next.view());
            }

            @Override
            public void close() {
                rules.close();
            }
        });
    }

    void send(Command command) {
        thread.run(() -> {
            if (game != null) {
                game.send(command);
            }
        });
    }

    void setPaused(boolean paused) {
        thread.setSpeed(paused ? 0 : 1);
    }

    @Override
    public void close() {
        thread.close();
    }
}
