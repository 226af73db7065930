package towerlab.ui.play;

import static towerlab.ui.play.Wording.STRINGS;

import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import towerlab.game.GameView;
import towerlab.game.Hand;

/** The cards over the view: turn or result, refusal and force meter. They stay when the side panel is folded away. */
final class Hud extends StackPane {
    /** The meter's bar is logarithmic, from this share of the hand's strength up, so that a tap shows as well as a heave. */
    private static final double METER_FLOOR = 0.003;

    private final Label headline = label("headline", STRINGS.get("building"));
    private final Label advice = label("advice", "");
    private final Label height = label("height", "");
    private final Button again = new Button(STRINGS.get("again"));
    private final Label refusal = label("refusal", "");
    private final Label force = label("force", "");
    private final Label feel = label("feel", "");
    private final ProgressBar bar = new ProgressBar(0);
    private final VBox meter = card(Pos.BOTTOM_LEFT, label("caption", STRINGS.get("meter")), force, bar, feel);

    Hud(Runnable rebuild) {
        again.setOnAction(event -> rebuild.run());
        again.getStyleClass().add("accent");
        again.setVisible(false);
        again.managedProperty().bind(again.visibleProperty());
        VBox turn = card(Pos.TOP_LEFT, headline, advice, height, again);
        turn.mouseTransparentProperty().bind(again.visibleProperty().not());
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(STRINGS.get("meter"));
        meter.setMouseTransparent(true);
        meter.setVisible(false);
        refusal.setMouseTransparent(true);
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        setAlignment(refusal, Pos.TOP_RIGHT);
        getChildren().addAll(turn, meter, refusal);
        getStyleClass().add("hud");
        setPickOnBounds(false);
        setMinSize(0, 0);
    }

    void show(GameView game, int focus) {
        boolean over = game.phase() == GameView.Phase.OVER;
        headline.setText(Wording.headline(game));
        advice.setText(Wording.advice(game));
        height.setText(STRINGS.get("height", game.levels(), game.moves()));
        again.setVisible(over);
        refusal.setText(Wording.refusal(game, focus).orElse(""));

        GameView.HandView hand = game.hand();
        boolean tapped = hand.block() >= 0 && !hand.holding() && !hand.busy();
        double newtons = tapped ? hand.peakForceN() : hand.forceN();
        meter.setVisible(!over);
        force.setText(STRINGS.get("meter.force", newtons));
        feel.setText(tapped ? STRINGS.get("meter.after", hand.shiftMm()) : " ");
        bar.setProgress(Math.max(0, 1 - Math.log(newtons / Hand.fullForceN(game.scene())) / Math.log(METER_FLOOR)));
    }

    private static VBox card(Pos corner, Region... rows) {
        VBox card = new VBox(rows);
        card.getStyleClass().add("hud-card");
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(card, corner);
        return card;
    }

    private static Label label(String id, String text) {
        Label label = new Label(text);
        label.setId(id);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
