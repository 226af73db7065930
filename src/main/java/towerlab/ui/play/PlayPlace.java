package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import towerlab.game.GameView;
import towerlab.game.Player;
import towerlab.game.Setup;
import towerlab.input.TextFile;
import towerlab.scene.Block;
import towerlab.scene.Bounds;
import towerlab.scene.Vec3;
import towerlab.script.ScriptRules;
import towerlab.ui.Appearance;
import towerlab.ui.Dialogs;
import towerlab.ui.Place;
import towerlab.ui.SidePanel;
import towerlab.ui.view.SceneView;

/** Where games are played. */
public final class PlayPlace implements Place {
    private final BorderPane root = new BorderPane();
    private final SceneView view;
    private final Controls controls;
    private final Markers markers;
    private final Hud hud = new Hud(this::rebuild);
    private final GamePanel panel = new GamePanel(this::rebuild, this::askForNewGame);
    private final GameSession session = new GameSession(
            this::show, failure -> Dialogs.failure(root, failure).show());
    private Path script = ScriptRules.classic();
    private Setup setup = new Setup(
            List.of(new Player(STRINGS.get("seats.name", 1), false), new Player(STRINGS.get("seats.name", 2), false)),
            0,
            newSeed());
    private boolean started;
    private int serial;
    private int levels;
    private Bounds startBounds = new Bounds(Vec3.ZERO, Vec3.ZERO);
    private double thickness;

    public PlayPlace(Appearance appearance) {
        view = new SceneView(appearance);
        view.setAccessibleText(STRINGS.get("view"));
        view.setSubject(this::subject);
        markers = new Markers(view);
        controls = new Controls(view, session::send, this::showFocus);
        MouseInput.install(controls);
        KeyInput.install(controls);
        root.setCenter(new StackPane(view, hud));
        root.setRight(new SidePanel(panel));
        root.getStylesheets()
                .add(Objects.requireNonNull(PlayPlace.class.getResource("play.css"))
                        .toExternalForm());
    }

    /** Starts a game by the present rules. */
    public void start(Setup newSetup) {
        setup = newSetup;
        started = true;
        session.start(script, setup);
        view.requestFocus();
    }

    /** The game as it is shown. */
    public Optional<GameView> game() {
        return controls.game();
    }

    public SceneView view() {
        return view;
    }

    private void rebuild() {
        start(new Setup(setup.players(), setup.first(), newSeed()));
    }

    private void askForNewGame() {
        new NewGameDialog(root, setup, newSeed()).showAndWait().ifPresent(this::start);
    }

    private static long newSeed() {
        return ThreadLocalRandom.current().nextInt(1, 1_000_000);
    }

    private void show(GameSession.Frame frame) {
        GameView game = frame.game();
        view.show(game.scene());
        controls.update(game);
        if (frame.serial() != serial) {
            startBounds = Bounds.around(game.scene().blocks());
            thickness = game.scene().blocks().stream()
                    .map(Block::localBounds)
                    .mapToDouble(b -> b.size().z())
                    .average()
                    .orElse(0);
            levels = game.levels();
            if (serial == 0) {
                view.frameAtOnce();
            } else {
                view.frame();
            }
            serial = frame.serial();
        } else if (game.levels() != levels) {
            levels = game.levels();
            view.camera().follow(subject());
        }
        panel.show(frame);
        showFocus();
    }

    /** The tower, with room on top for the carried block. */
    private Bounds subject() {
        return new Bounds(startBounds.min(), startBounds.max().withZ((levels + 1.5) * thickness));
    }

    private void showFocus() {
        controls.game().ifPresent(game -> {
            markers.show(game, controls.focus());
            hud.show(game, controls.focus());
        });
    }

    @Override
    public String title() {
        return STRINGS.get("title");
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public String help() {
        return STRINGS.get("help");
    }

    @Override
    public boolean accepts(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches(".*\\.m?js");
    }

    @Override
    public void open(Path file) {
        // A missing file is told at once; faults inside it are found on the physics thread.
        TextFile.read(file);
        script = file;
        rebuild();
    }

    @Override
    public void setShown(boolean shown) {
        session.setPaused(!shown);
        if (shown && !started) {
            start(setup);
        }
        if (shown) {
            Platform.runLater(view::requestFocus);
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
