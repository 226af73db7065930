package towerlab.ui.study;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import towerlab.study.Plot;

/** Draws a study's plot in the theme's colors. */
final class PlotView extends Pane {
    PlotView() {
        setId("study-plot");
        setMinSize(Plot.WIDTH, Plot.HEIGHT);
        setPrefSize(Plot.WIDTH, Plot.HEIGHT);
    }

    void show(Plot plot) {
        getChildren().clear();
        plot.grid().forEach(s -> add(new Line(s.x1(), s.y1(), s.x2(), s.y2()), "plot-grid"));
        plot.bars().forEach(s -> add(new Line(s.x1(), s.y1(), s.x2(), s.y2()), "plot-bar"));
        plot.dots().forEach(dot -> add(new Circle(dot.x(), dot.y(), 5), "plot-dot"));
        for (Plot.Words words : plot.words()) {
            double half = Math.min(words.x(), Plot.WIDTH - words.x());
            Label label = new Label(words.text());
            label.setAlignment(Pos.CENTER);
            label.setPrefSize(2 * half, 24);
            label.relocate(words.x() - half, words.y() - 12);
            add(label, "plot-words");
        }
    }

    private void add(Node node, String style) {
        node.getStyleClass().add(style);
        getChildren().add(node);
    }
}
