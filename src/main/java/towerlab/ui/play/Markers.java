package towerlab.ui.play;

import java.util.ArrayList;
import java.util.List;
import towerlab.game.GameView;
import towerlab.game.GameView.Ghost;
import towerlab.ui.view.Outline;
import towerlab.ui.view.SceneView;

/** The outline of the block in focus, and the ghosts of the free slots. */
final class Markers {
    private final SceneView view;
    private final Outline focus = new Outline();
    private final List<Outline> ghosts = new ArrayList<>();

    Markers(SceneView view) {
        this.view = view;
        view.marks().getChildren().add(focus);
    }

    void show(GameView game, int pointedAt) {
        boolean pulling = game.hand().holding() && game.ghosts().isEmpty();
        int block = pointedAt < 0 && pulling ? game.hand().block() : pointedAt;
        if (block < 0) {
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
            if (i < game.ghosts().size() && game.phase() == GameView.Phase.CARRYING) {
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
}
