package towerlab.ui.lab;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import towerlab.input.InputException;
import towerlab.lab.Lab;
import towerlab.lab.LabSetup;
import towerlab.lab.LabState;
import towerlab.lab.Refusal;
import towerlab.scene.Scene;
import towerlab.ui.PhysicsThread;
import towerlab.ui.Strings;

/** The window's end of a {@link Lab} that runs on the physics thread. */
final class LabSession {
    /** Each scene that is opened has the next serial number. */
    private record Update(LabState state, int serial) {}

    private final PhysicsThread<Update> thread;
    private final ObjectProperty<LabState> state;
    private final Map<Object, Consumer<Lab>> latest = new ConcurrentHashMap<>();
    private final Consumer<Refusal> onRefusal;
    private final Consumer<RuntimeException> onFailure;
    private final Lab lab = new Lab(LabSetup.of(Scene.of(List.of())));
    private int serial;
    private Runnable onOpened = () -> {};

    /** The physics thread's own copy of the serial number. */
    private int running;

    LabSession(Consumer<Refusal> onRefusal, Consumer<RuntimeException> onFailure) {
        this.onRefusal = onRefusal;
        this.onFailure = onFailure;
        state = new SimpleObjectProperty<>(lab.state());
        thread = new PhysicsThread<>(this::receive, onFailure);
        thread.run(() -> thread.use(new PhysicsThread.Model<>() {
            @Override
            public void step() {
                try {
                    lab.step();
                } catch (ArithmeticException e) {
                    stop(e);
                }
            }

            @Override
            public boolean idle() {
                return !lab.running();
            }

            @Override
            public Update view() {
                return new Update(lab.state(), running);
            }
        }));
    }

    /** The timeline has gone back to its last good moment, which can still be changed and saved. */
    private void stop(ArithmeticException overflow) {
        lab.release();
        lab.setPlaying(false);
        Platform.runLater(() -> onFailure.accept(new InputException(Strings.COMMON.get("overflow.lab"), overflow)));
    }

    private void receive(Update update) {
        if (update.serial == serial) {
            state.set(update.state);
            Runnable opened = onOpened;
            onOpened = () -> {};
            opened.run();
        }
    }

    LabState state() {
        return state.get();
    }

    ReadOnlyObjectProperty<LabState> stateProperty() {
        return state;
    }

    /** {@code then} runs once the new scene is the state. */
    void open(Supplier<LabSetup> setup, boolean playing, Runnable then) {
        int next = ++serial;
        onOpened = then;
        thread.run(() -> {
            running = next;
            lab.open(setup.get());
            lab.setPlaying(playing);
        });
    }

    void send(Consumer<Lab> command) {
        send(new Object(), command);
    }

    /** Of the commands of one gesture that are still waiting, only the last is run. */
    void send(Object gesture, Consumer<Lab> command) {
        latest.put(gesture, command);
        thread.run(() -> {
            Consumer<Lab> last = latest.remove(gesture);
            try {
                if (last != null) {
                    last.accept(lab);
                }
            } catch (Refusal refusal) {
                Platform.runLater(() -> onRefusal.accept(refusal));
            } catch (ArithmeticException e) {
                stop(e);
            }
        });
    }

    void edit(UnaryOperator<LabSetup> change) {
        edit(new Object(), change);
    }

    void edit(Object gesture, UnaryOperator<LabSetup> change) {
        send(gesture, lab -> lab.edit(gesture, change));
    }

    void tune(Object gesture, UnaryOperator<LabSetup> change) {
        send(gesture, lab -> lab.tune(gesture, change));
    }

    void setSpeed(double timesRealTime) {
        thread.setSpeed(timesRealTime);
    }

    void close() {
        thread.close();
    }
}
