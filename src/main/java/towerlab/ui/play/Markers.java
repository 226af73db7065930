package towerlab.ui.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.paint.Color;
import towerlab.game.GameView;
import towerlab.game.GameView.Ghost;
import towerlab.scene.Block;
import towerlab.ui.view.Outline;
import towerlab.ui.view.SceneView;

/** The outline of the block in focus, and the ghosts of the free slots. */
final class Markers {
    private static final Color MARKED = Color.web("#ffffff"), STEADIED = Color.web("#00a887");

    private final SceneView view;
    private final List<Outline> marks = new ArrayList<>();
    private final Guides guides = new Guides();
    private final Outline focus = new Outline();
    private final List<Outline> ghosts = new ArrayList<>();

    Markers(SceneView view) {
        this.view = view;
        view.marks().getChildren().addAll(guides, focus);
    }

    void show(GameView game, int pointedAt) {
        showMarks(game, pointedAt);
        boolean pulling = game.hand().holding() && game.ghosts().isEmpty();
        int block = pointedAt < 0 && pulling ? game.hand().block() : pointedAt;
        guides.show(game, block);
        boolean barred = game.manner().free() && !game.show().barred().isEmpty();
        if (block < 0
                || game.layout().stream()
                        .noneMatch(placed -> placed.id()
                                .equals(game.scene().blocks().get(block).id()))) {
            focus.hide();
        } else {
            focus.show(
                    game.scene().blocks().get(block),
                    game.refusals().containsKey(block) ? Outline.ORANGE : Outline.BLUE);
        }
        while (ghosts.size() < game.ghosts().size()) {
            ghosts.add(new Outline());
            view.marks().getChildren().add(ghosts.get(ghosts.size() - 1));
        }
        for (int i = 0; i < ghosts.size(); i++) {
            if (i < game.ghosts().size() && game.phase() == GameView.Phase.CARRYING && !barred) {
                Ghost ghost = game.ghosts().get(i);
                ghosts.get(i)
                        .show(
                                game.scene().blocks().get(game.hand().block()).withPose(ghost.pose()),
                                ghost.aimed() ? Outline.BLUE : Outline.GREY);
            } else {
                ghosts.get(i).hide();
            }
        }
    }

    /** What the rules point at: highlighted blocks, a steadied one, and barred slots. */
    private void showMarks(GameView game, int pointedAt) {
        List<Block> blocks = game.scene().blocks();
        List<Map.Entry<Block, Color>> wanted = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            if (i == game.show().steadied()) {
                wanted.add(Map.entry(blocks.get(i), STEADIED));
            } else if (game.phase() == GameView.Phase.TAKING
                    && i != pointedAt
                    && game.show().board().highlights().contains(blocks.get(i).id())) {
                wanted.add(Map.entry(blocks.get(i), MARKED));
            }
        }
        game.show()
                .barred()
                .forEach(spot ->
                        wanted.add(Map.entry(blocks.get(game.hand().block()).withPose(spot.pose()), Outline.ORANGE)));
        while (marks.size() < wanted.size()) {
            marks.add(new Outline());
            view.marks().getChildren().add(marks.get(marks.size() - 1));
        }
        for (int i = 0; i < marks.size(); i++) {
            if (i < wanted.size()) {
                marks.get(i).show(wanted.get(i).getKey(), wanted.get(i).getValue());
            } else {
                marks.get(i).hide();
            }
        }
    }
}
