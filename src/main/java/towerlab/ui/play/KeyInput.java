package towerlab.ui.play;

import java.util.Comparator;
import java.util.List;
import javafx.scene.input.KeyEvent;
import towerlab.game.Command;
import towerlab.game.GameView;
import towerlab.game.GameView.Ghost;
import towerlab.game.Rules;
import towerlab.scene.Vec3;
import towerlab.ui.view.Lens;
import towerlab.ui.view.PullGesture;

/** The whole game from the keyboard. The arrows choose a block, then draw it, then choose its slot. */
final class KeyInput {
    /** One key press draws, or nudges, by this share of the block's length. */
    private static final double STRIDE = 0.06, NUDGE = 0.015;

    private final Controls controls;
    private Vec3 offset = Vec3.ZERO;
    private Vec3 nudge = Vec3.ZERO;

    private KeyInput(Controls controls) {
        this.controls = controls;
    }

    static void install(Controls controls) {
        KeyInput input = new KeyInput(controls);
        controls.view.addEventFilter(
                KeyEvent.KEY_PRESSED, event -> controls.game().ifPresent(game -> input.press(game, event)));
    }

    private void press(GameView game, KeyEvent event) {
        int focus = controls.focus();
        switch (event.getCode()) {
            case LEFT -> arrow(game, -1, 0, event.isShiftDown());
            case RIGHT -> arrow(game, 1, 0, event.isShiftDown());
            case UP -> arrow(game, 0, 1, event.isShiftDown());
            case DOWN -> arrow(game, 0, -1, event.isShiftDown());
            case SPACE -> {
                if (focus >= 0) {
                    controls.send(new Command.Tap(focus, towardsViewer(focus).times(-1)));
                }
            }
            case X -> {
                if (focus >= 0) {
                    controls.send(new Command.Flick(focus, towardsViewer(focus).times(-1)));
                }
            }
            case N -> controls.send(new Command.Ready());
            case Z -> {
                if (event.isShortcutDown()) {
                    controls.send(new Command.Undo());
                }
            }
            case ENTER -> {
                offset = Vec3.ZERO;
                nudge = Vec3.ZERO;
                if (controls.carrying()) {
                    controls.send(new Command.Place());
                } else if (focus >= 0) {
                    controls.send(new Command.Grab(focus));
                }
            }
            case ESCAPE -> {
                offset = Vec3.ZERO;
                controls.send(new Command.Relax());
            }
            case DELETE -> controls.send(new Command.Drop());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void arrow(GameView game, int right, int up, boolean shift) {
        Lens lens = controls.view.lens();
        int held = game.hand().block();
        if (controls.carrying()) {
            Vec3 way = lens.right()
                    .times(right)
                    .plus(lens.forward().withZ(0).unit().times(up));
            controls.aimed().ifPresent(aimed -> aim(aimed, way, shift ? NUDGE * length(held) : 0));
        } else if (game.hand().holding()) {
            Vec3 axis = towardsViewer(held);
            Vec3 way = shift
                    ? lens.right().times(right).plus(Vec3.Z.times(up))
                    : axis.times(right * Math.signum(axis.dot(lens.right())) - up);
            offset = offset.plus(way.times(STRIDE * length(held)));
            controls.send(new Command.Draw(offset));
        } else if (controls.choosing()) {
            choose(game, right, up);
        }
    }

    private void aim(Ghost aimed, Vec3 way, double nudgeMm) {
        if (nudgeMm > 0) {
            nudge = nudge.plus(way.times(nudgeMm));
            controls.send(new Command.Aim(aimed.slot(), nudge));
            return;
        }
        nudge = Vec3.ZERO;
        Vec3 from = aimed.pose().position();
        controls.ghosts().stream()
                .filter(ghost -> ghost.pose().position().minus(from).dot(way) > 0)
                .min(Comparator.comparingDouble(ghost -> ghost.pose().position().distance(from)))
                .ifPresent(ghost -> controls.send(new Command.Aim(ghost.slot(), Vec3.ZERO)));
    }

    /** Up and down change the level; left and right go through its blocks as they are seen. */
    private void choose(GameView game, int right, int up) {
        List<Rules.Placed> layout = game.layout();
        int focus = controls.focus();
        int from = layout.stream()
                .filter(p -> game.scene().indexOf(p.id()) == focus)
                .mapToInt(Rules.Placed::level)
                .findFirst()
                .orElse(-1);
        int level = from < 0 ? (game.levels() + 1) / 2 : Math.max(1, Math.min(game.levels(), from + up));
        List<Integer> row = layout.stream()
                .filter(p -> p.level() == level)
                .map(p -> game.scene().indexOf(p.id()))
                .sorted(Comparator.comparingDouble(index -> controls.view
                        .lens()
                        .project(controls.block(index).pose().position())
                        .getX()))
                .toList();
        if (!row.isEmpty()) {
            controls.focus(row.get(
                    row.contains(focus) ? Math.floorMod(row.indexOf(focus) + right, row.size()) : row.size() / 2));
        }
    }

    private Vec3 towardsViewer(int block) {
        return PullGesture.axisTowards(controls.view.lens(), controls.block(block));
    }

    private double length(int block) {
        return controls.block(block).localBounds().size().x();
    }
}
